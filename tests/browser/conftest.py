"""One Chromium for all browser tests, and a fresh profile for each."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.student import DESKTOP, PHONE, Student

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
PATIENCE = 30_000
"""Milliseconds. Only a failing test waits this long."""


@pytest.fixture(scope="package")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def new_page(browser, server):
    """Opens a page in a profile of its own. A script error or a CSP violation in any of them fails the test."""
    contexts, faults = [], []

    def note(message):
        # Chromium logs every refused request, and some tests ask for those. A missing static file is still a fault.
        refused = message.text.startswith("Failed to load resource") and "/static/" not in message.location["url"]
        # A page fetches its icons as it draws them, so a test that goes offline can cut off any file.
        offline = "net::ERR_INTERNET_DISCONNECTED" in message.text
        if message.type == "error" and not (refused or offline):
            faults.append(message.text)

    def open_page(**options):
        settings = {"base_url": server.url, "locale": "ko-KR", "timezone_id": "Asia/Seoul", "reduced_motion": "reduce"}
        context = browser.new_context(**{**settings, **DESKTOP, **options})
        context.set_default_timeout(PATIENCE)
        context.on("console", note)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def student(page):
    return Student(page)


@pytest.fixture
def phone_student(new_page):
    return Student(new_page(**PHONE))
