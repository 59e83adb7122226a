"""One Enter sends one whole message, whichever way a Korean IME reports it."""

import pytest
from playwright.sync_api import expect

COMPOSING = 229


class Ime:
    """Drives Chromium's real composition machinery."""

    def __init__(self, page):
        self.page = page
        self.session = page.context.new_cdp_session(page)

    def compose(self, *stages):
        for text in stages:
            self.session.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})

    def commit(self, text):
        self.session.send("Input.insertText", {"text": text})

    def key(self, key, code="Enter"):
        event = {"type": "rawKeyDown", "key": key, "code": code, "windowsVirtualKeyCode": COMPOSING}
        self.session.send("Input.dispatchKeyEvent", event)


def repeated_enter(ime):
    """Chrome on macOS: Enter while composing, the commit, then Enter again."""
    ime.key("Enter")
    ime.commit("요")
    ime.page.keyboard.press("Enter")


def swallowed_enter(ime):
    """The IME takes the key, and no plain Enter follows."""
    ime.key("Process")
    ime.commit("요")


def commit_first(ime):
    """Safari: the commit, then one Enter that still carries the IME's key code."""
    ime.commit("요")
    ime.key("Enter")


def line_break_only(ime):
    """Android: no key is named, and the field is asked for a line break."""
    ime.key("Unidentified", code="")
    ime.commit("요")
    ime.session.send("Input.dispatchKeyEvent", {"type": "char", "text": "\r"})


def send_button(ime):
    ime.page.get_by_role("button", name="보내기").click()


@pytest.fixture
def ime(student, page):
    """Has typed 몰라요, with the last syllable still being composed."""
    student.open("sample")
    ime = Ime(page)
    for stages in (("ㅁ", "모", "몰"), ("ㄹ", "라")):
        ime.compose(*stages)
        ime.commit(stages[-1])
    ime.compose("ㅇ", "요")
    return ime


@pytest.mark.parametrize("finish", [repeated_enter, swallowed_enter, commit_first, line_break_only, send_button])
def test_one_enter_sends_the_whole_message_once(student, ime, finish):
    student.turn(lambda: finish(ime))
    expect(student.field).to_have_value("")
    expect(student.field).to_be_focused()
    student.say("6")
    assert student.stored_answers() == ["몰라요", "6"]


def test_ending_a_syllable_or_breaking_a_line_sends_nothing(student, page, ime):
    ime.key("Process", code="Space")
    ime.commit("요")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("6")
    student.turn(lambda: page.keyboard.press("Enter"))
    assert student.stored_answers() == ["몰라요\n6"]
