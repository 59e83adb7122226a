import json

import pytest

from tests.classroom.playing import play
from tests.store.rows import dump
from tutor.classroom import Actor, Forbidden, Throttled, Unauthorised
from tutor.classroom.accounts import learners
from tutor.classroom.conversations import practice, starting, transcripts
from tutor.runtime.throttles import Throttle


def test_a_code_works_however_it_is_typed(context, student):
    code = learners.issue_code(context, student)
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code, code.lower().replace("-", " "), f" {code.replace('-', '')}\n", wide):
        actor, cookie = learners.login(context, Actor(), typed, "here")
        assert actor == student == learners.identify(context, cookie)
    assert learners.login_local(context, code) == student == learners.local(context)


def test_a_new_code_replaces_the_old_and_no_code_is_a_token(context, student):
    old, new = learners.issue_code(context, student), learners.issue_code(context, student)
    with pytest.raises(Unauthorised):
        learners.login(context, Actor(), old, "here")
    assert learners.identify(context, learners.tidy_code(new)) == Actor()
    assert learners.tidy_code(new) not in repr(dump(context.db))


def test_anonymous_work_comes_along_without_hiding_the_learners_own(context, student):
    own = play(context, student, ["6", "9"])
    phone = learners.create(context)[0]
    brought = play(context, phone, ["6"])
    play(context, phone, [])
    learners.login(context, phone, learners.issue_code(context, student), "here")
    assert {card.id for card in practice.overview(context, student).conversations} == {own, brought}
    assert starting.begin(context, student, "sample", resume=True).id == own


def test_work_behind_another_code_stays_where_it_is(context, student):
    classmate = learners.create(context)[0]
    theirs = play(context, classmate, ["6"])
    learners.issue_code(context, classmate)
    learners.login(context, classmate, learners.issue_code(context, student), "here")
    assert transcripts.transcript(context, classmate, theirs).turn == 1


def test_guessing_is_throttled_but_classmates_still_get_in(context, student):
    code, guesser = learners.issue_code(context, student), learners.create(context)[0]
    for _ in range(10):
        with pytest.raises(Unauthorised):
            learners.login(context, guesser, "AAAA-AAAA-AAAA", "school")
    with pytest.raises(Throttled):
        learners.login(context, guesser, code, "school")
    assert learners.login(context, Actor(), code, "school")[0] == student


def test_a_throttle_refills_with_time():
    now = 0
    throttle = Throttle(2, 0.5, "", lambda: now)
    throttle.spend("a"), throttle.spend("a"), throttle.spend("b")
    with pytest.raises(Throttled) as refused:
        throttle.spend("a")
    now = refused.value.seconds
    assert now == 2
    throttle.spend("a")


def test_an_export_holds_the_learners_words_and_no_evidence(context, student):
    play(context, student, ["잘 가요", "9"])
    play(context, learners.create(context)[0], ["남의 말"])
    exported = json.dumps(learners.export(context, student), ensure_ascii=False)
    assert "잘 가요" in exported and "남의 말" not in exported and "evidence" not in exported


def test_deleting_leaves_nothing_of_the_learner(context):
    student, cookie = learners.create(context)
    conversation = play(context, student, ["나만 아는 말"])
    token = learners.identify(context, starting.issue_token(context, student, conversation))
    with pytest.raises(Forbidden):
        learners.delete(context, token)
    learners.delete(context, student)
    left = repr(dump(context.db))
    assert student.learner not in left and "나만 아는 말" not in left
    assert learners.identify(context, cookie) == Actor()
