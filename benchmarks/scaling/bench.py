"""What a scaling case is set up with: lessons of any length, a server, and a browser."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from uuid import uuid4

import httpx
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.processes import Server, new_folder, tutor_server

Feature = tuple[str, Literal["flat", "linear"], Callable[[], object]]
"""A name, how its job grows with the size, and one use of it."""

_LESSON = """format: 1
id: {id}
title: 여러 배 구하기
problem: {{givens: {{n: {{default: 3, variants: [4, 5]}}}}}}
steps:
"""
_STEP = """  - id: times-{k}
    title: {k}배 구하기
    ask: <<n>>의 {k}배는 얼마일까요?
    answer: {k} * n
    mistakes: {{added: {{answer: {k} + n, say: 더하지 말고 곱해 보세요.}}}}
    hints: [같은 수를 여러 번 더해 보세요., 곱셈으로 나타내 보세요.]
    explain: 곱하면 <<{k} * n|이에요>>.
    examples: {{correct: [{answer}]}}
"""


def lesson_text(steps: int, lesson: str = "multiples") -> str:
    return _LESSON.format(id=lesson) + "".join(_STEP.format(k=int(a) // 3, answer=a) for a in answers(steps))


def answers(steps: int) -> list[str]:
    return [str(3 * k) for k in range(2, steps + 2)]


def content_folder(lessons: dict[str, str]) -> Path:
    folder = new_folder()
    (folder / "dialogues").mkdir()
    for lesson, text in lessons.items():
        (folder / "dialogues" / f"{lesson}.yaml").write_text(text, encoding="utf-8")
    return folder


def begin(client: httpx.Client, lesson: str) -> str:
    return str(client.post("/api/conversations", json={"lesson": lesson}).json()["id"])


def say(client: httpx.Client, conversation: str, text: str) -> None:
    client.post(f"/api/conversations/{conversation}/turns", json={"text": text, "request_id": uuid4().hex})


def type_in(page: Page, text: str) -> None:
    """Send a message from the chat page, and wait until it is acknowledged."""
    field = page.locator("#answer")
    field.fill(text)
    with page.expect_response("**/turns"):
        field.press("Enter")
    page.wait_for_function("() => !document.querySelector('.message.pending')")


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium") or shutil.which("chromium-browser"))


@dataclass(frozen=True)
class Bench:
    """Whatever it opens is closed with the stack."""

    stack: ExitStack
    browser: Browser

    def server(self, database: Path | None = None, *options: str | Path) -> Server:
        return self.stack.enter_context(tutor_server(database, "--lazy", *options))

    def client(self, server: Server) -> httpx.Client:
        return self.stack.enter_context(server.client())

    def page(self, client: httpx.Client, path: str, ready: str) -> tuple[Page, Callable[[], object]]:
        """A page with the client's cookies, and a call that loads it until the selector `ready` finds something."""
        context = self.stack.enter_context(self.browser.new_context(base_url=str(client.base_url)))
        url = str(client.base_url)
        context.add_cookies([{"name": name, "value": value, "url": url} for name, value in client.cookies.items()])
        page = context.new_page()

        def load() -> None:
            page.goto(path)
            page.wait_for_selector(ready, state="attached")

        return page, load
