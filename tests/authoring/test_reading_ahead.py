from threading import Event

import pytest

from tutor.authoring import reading_ahead as module
from tutor.authoring.reading_ahead import reading_ahead
from tutor.lessons.content import Content
from tutor.runtime import effort

LESSON = "format: 1\nid: a\ntitle: 가\nsteps: [{id: a, ask: 왜요?, %s}]"
EXPLANATION = LESSON % "ideas: {one: {label: 공약수가 1뿐이에요.}}"


@pytest.fixture
def loaded(monkeypatch):
    event = Event()
    monkeypatch.setattr(module, "lesson_senses", lambda bundle: event.set())
    return event


def test_it_reads_while_the_block_waits(loaded):
    with reading_ahead(Content().draft(EXPLANATION)):
        assert not loaded.is_set()
        with effort.waiting():
            assert loaded.wait(60)
    assert effort.permits.get() is None


def test_it_reads_after_a_block_that_never_waits(loaded):
    with reading_ahead(Content().draft(EXPLANATION)):
        pass
    assert loaded.is_set()


def test_a_lesson_of_numbers_is_spared_the_analyser(loaded):
    with reading_ahead(Content().draft(LESSON % "answer: 1")):
        pass
    assert not loaded.is_set()
