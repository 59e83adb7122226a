from tests.classroom.playing import play
from tutor.classroom import Actor, mastery, practice
from tutor.dialogue import Result

SKIPPED = ["건너뛰기"] * 3


def card(room, actor):
    return next(card for card in practice.lessons(room, actor) if card.id == "sample")


def test_the_list_follows_the_latest_conversation(room, student):
    assert card(room, student).status == "new"
    play(room, student)
    assert (card(room, student).status, card(room, student).finished) == ("done", 3)
    again = play(room, student, ["6"])
    assert (card(room, student).status, card(room, student).conversation) == ("started", again)
    assert card(room, Actor()).status == "new"


def test_a_visitor_is_shown_the_first_lesson(room):
    overview = practice.overview(room, Actor())
    assert not overview.known
    assert (overview.suggestion.kind, overview.suggestion.lesson) == ("next", room.catalogue.listings()[0].id)


def test_an_open_lesson_comes_first(room, student):
    conversation = play(room, student, ["6"])
    suggestion = practice.overview(room, student).suggestion
    assert (suggestion.kind, suggestion.conversation) == ("continue", conversation)


def test_a_weak_skill_gets_one_review_and_does_not_trap_the_learner(room, student):
    play(room, student, SKIPPED)
    overview = practice.overview(room, student)
    assert (overview.suggestion.kind, overview.suggestion.lesson, overview.suggestion.variant) == (
        "review",
        "sample",
        True,
    )
    assert [(skill.title, skill.steps) for skill in overview.skills] == [("두 배 하기", 3)]
    play(room, student, SKIPPED)
    assert practice.overview(room, student).suggestion.kind == "next"


def test_a_good_retake_makes_up_for_a_bad_start(room, student):
    play(room, student, SKIPPED)
    play(room, student)
    assert practice.overview(room, student).skills[0].mastery > practice.WEAK


def test_more_help_means_less_mastery():
    ladder = [
        Result(outcome="alone"),
        Result(outcome="alone", misses=2),
        Result(outcome="hinted"),
        Result(outcome="shown"),
    ]
    estimates = [mastery.estimate([result] * 3) for result in ladder]
    assert estimates == sorted(set(estimates), reverse=True)
    assert estimates[0] > practice.SECURE and estimates[-1] < practice.WEAK
