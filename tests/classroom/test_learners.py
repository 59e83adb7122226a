import json

import pytest

from tests.classroom.playing import play
from tests.store.rows import dump
from tutor.classroom import Actor, Forbidden, Throttled, Unauthorised, conversations, learners, practice
from tutor.classroom.throttle import Throttle


def test_a_code_works_however_it_is_typed(room, student):
    code = learners.issue_code(room, student)
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code, code.lower().replace("-", " "), f" {code.replace('-', '')}\n", wide):
        actor, cookie = learners.login(room, Actor(), typed, "here")
        assert actor == student == learners.identify(room, cookie)
    assert learners.login_local(room, code) == student == learners.local(room)


def test_a_new_code_replaces_the_old_and_no_code_is_a_token(room, student):
    old, new = learners.issue_code(room, student), learners.issue_code(room, student)
    with pytest.raises(Unauthorised):
        learners.login(room, Actor(), old, "here")
    assert learners.identify(room, learners.tidy_code(new)) == Actor()
    assert learners.tidy_code(new) not in repr(dump(room.db))


def test_anonymous_work_comes_along_without_hiding_the_learners_own(room, student):
    own = play(room, student, ["6", "9"])
    phone = learners.admit(room)[0]
    brought = play(room, phone, ["6"])
    play(room, phone, [])
    learners.login(room, phone, learners.issue_code(room, student), "here")
    assert {card.id for card in practice.overview(room, student).conversations} == {own, brought}
    assert conversations.begin(room, student, "sample", resume=True).id == own


def test_work_behind_another_code_stays_where_it_is(room, student):
    classmate = learners.admit(room)[0]
    theirs = play(room, classmate, ["6"])
    learners.issue_code(room, classmate)
    learners.login(room, classmate, learners.issue_code(room, student), "here")
    assert conversations.transcript(room, classmate, theirs).turn == 1


def test_guessing_is_throttled_but_classmates_still_get_in(room, student):
    code, guesser = learners.issue_code(room, student), learners.admit(room)[0]
    for _ in range(10):
        with pytest.raises(Unauthorised):
            learners.login(room, guesser, "AAAA-AAAA-AAAA", "school")
    with pytest.raises(Throttled):
        learners.login(room, guesser, code, "school")
    assert learners.login(room, Actor(), code, "school")[0] == student


def test_a_throttle_refills_with_time():
    now = 0
    throttle = Throttle(2, 0.5, "", lambda: now)
    throttle.spend("a"), throttle.spend("a"), throttle.spend("b")
    with pytest.raises(Throttled) as refused:
        throttle.spend("a")
    now = refused.value.seconds
    assert now == 2
    throttle.spend("a")


def test_an_export_holds_the_learners_words_and_no_evidence(room, student):
    play(room, student, ["잘 가요", "9"])
    play(room, learners.admit(room)[0], ["남의 말"])
    exported = json.dumps(learners.export(room, student), ensure_ascii=False)
    assert "잘 가요" in exported and "남의 말" not in exported and "evidence" not in exported


def test_deleting_leaves_nothing_of_the_learner(room):
    student, cookie = learners.admit(room)
    conversation = play(room, student, ["나만 아는 말"])
    token = learners.identify(room, conversations.issue_token(room, student, conversation))
    with pytest.raises(Forbidden):
        learners.delete(room, token)
    learners.delete(room, student)
    left = repr(dump(room.db))
    assert student.learner not in left and "나만 아는 말" not in left
    assert learners.identify(room, cookie) == Actor()
