import asyncio
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.classroom.playing import play, said
from tutor.classroom import (
    Actor,
    Classroom,
    Invalid,
    NotFound,
    Stale,
    Unauthorised,
    conversations,
    experiments,
    learners,
)
from tutor.classroom.desk import Desk
from tutor.effort import expect_slow


def test_a_lesson_plays_to_its_end(room, student):
    transcript = conversations.transcript(room, student, play(room, student, ("9", "6", "9", "아니요")))
    assert (transcript.done, transcript.step, transcript.turn, transcript.progress.finished) == (True, None, 4, 3)
    assert [entry.verdict for entry in transcript.entries if entry.verdict] == ["wrong"] + ["correct"] * 3


def test_a_later_process_resumes_where_the_student_stopped(room, database, sample_content):
    conversation = play(room, learners.local(room), ["6"])
    with Classroom.open(database, [sample_content]) as later:
        resumed = conversations.begin(later, learners.local(later), "sample", resume=True)
        assert (resumed.id, resumed.step) == (conversation, "square")
        assert conversations.begin(later, learners.local(later), "sample").step == "twice"


def test_a_repeated_request_gets_its_first_reply_even_after_the_step_has_passed(room, student):
    conversation = play(room, student, [])
    first = conversations.take_turn(room, student, conversation, "6", "a", "twice")
    conversations.take_turn(room, student, conversation, "9", "b", "square")
    assert conversations.take_turn(room, student, conversation, "other text", "a", "twice") == first
    assert said(conversations.transcript(room, student, conversation)) == ["6", "9"]


def test_an_answer_to_a_past_step_is_not_graded(room, student):
    conversation = play(room, student, ["6"])
    with pytest.raises(Stale):
        conversations.take_turn(room, student, conversation, "9", "late", "twice")
    assert conversations.transcript(room, student, conversation).step == "square"


def test_racing_turns_are_put_in_order(room, student):
    conversation = play(room, student, [])
    with ThreadPoolExecutor(6) as pool:
        replies = list(
            pool.map(lambda n: conversations.take_turn(room, student, conversation, f"계산 {n}+1", str(n)), range(12))
        )
    in_order = [f"계산 {n}+1" for n in sorted(range(12), key=lambda n: replies[n].turn)]
    assert said(conversations.transcript(room, student, conversation)) == in_order


def test_a_conversation_is_its_learners_alone(room, student):
    mine, my_other = play(room, student, ["6"]), play(room, student, [])
    stranger = learners.admit(room)[0]
    wrong_token = learners.identify(room, conversations.issue_token(room, student, my_other))
    for actor, refusal in ((Actor(), Unauthorised), (stranger, NotFound), (wrong_token, NotFound)):
        for use in (
            lambda who: conversations.transcript(room, who, mine),
            lambda who: conversations.take_turn(room, who, mine, "9", "r"),
            lambda who: conversations.issue_token(room, who, mine),
            lambda who: experiments.figure(room, who, mine, "line", {}),
            lambda who: experiments.preview(room, who, mine, "1"),
        ):
            with pytest.raises(refusal):
                use(actor)


def test_a_retake_has_fresh_numbers_and_is_graded_on_them(room, student):
    retake = conversations.begin(room, student, "sample", variant=True)
    number = int(retake.statement.split()[1][:-1])
    assert retake.variant and number in (5, 7, 11)
    assert conversations.take_turn(room, student, retake.id, "6", "a").verdict == "wrong"
    assert conversations.take_turn(room, student, retake.id, str(2 * number), "b").verdict == "correct"


def test_any_text_can_be_stored(room, student):
    conversation = play(room, student, ["가" * 50_000, "a\0b\ud800", ""])
    transcript = conversations.transcript(room, student, conversation)
    assert said(transcript) == ["가" * 1000 + "…", "a\ufffdb\ufffd", ""]
    assert any("너무 길어요" in entry.message.text for entry in transcript.entries)


def test_a_figure_can_be_drawn_only_once_it_has_been_shown(room, student):
    with pytest.raises(NotFound):
        experiments.figure(room, student, play(room, student, []), "line", {})
    reached = play(room, student, ["6"])
    assert experiments.figure(room, student, reached, "line", {"a": "3"}).plots[0].series[0].points[-1][1] == 3
    with pytest.raises(Invalid):
        experiments.figure(room, student, reached, "line", {"a": "99"})


def test_a_preview_takes_no_turn(room, student):
    conversation = play(room, student, [])
    assert experiments.preview(room, student, conversation, "sqrt(2)/x").latex.startswith(r"\frac")
    assert experiments.preview(room, student, conversation, "1+*2").error
    assert experiments.preview(room, student, conversation, "답은 루트 2요").reading == "√2"
    assert conversations.transcript(room, student, conversation).turn == 0


def test_slow_turns_of_one_student_hold_up_nobody_else(room, student, monkeypatch):
    other = learners.admit(room)[0]
    slow, quick = [play(room, student, []) for _ in range(6)], play(room, other, [])
    release, respond = threading.Event(), conversations.respond

    def stall(scope, state, text):
        expect_slow()
        assert text != "slow" or release.wait(30)
        return respond(scope, state, text)

    monkeypatch.setattr(conversations, "respond", stall)

    async def race():
        with closing(Desk(room)) as desk:
            stalled = asyncio.gather(*(desk.take_turn(student, each, "slow", "r", None) for each in slow))
            await asyncio.sleep(0.1)
            assert (await desk.take_turn(other, quick, "6", "r", None)).verdict == "correct"
            assert not stalled.done()
            release.set()
            assert [reply.turn for reply in await stalled] == [1] * 6

    asyncio.run(race())


def test_a_desk_notices_what_others_did_since_its_last_turn(room, student):
    conversation = play(room, student, [])

    async def alternate():
        with closing(Desk(room)) as desk:
            first = await desk.take_turn(student, conversation, "힌트", "a", "twice")
            assert await desk.take_turn(student, conversation, "6", "a", "twice") == first
            await desk.take_turn(student, conversation, "다시", "b", "twice")
            conversations.take_turn(room, student, conversation, "6", "c")
            assert (await desk.take_turn(student, conversation, "9", "d", "square")).verdict == "correct"
            with pytest.raises(NotFound):
                await desk.take_turn(learners.admit(room)[0], conversation, "네", "e", None)
            await desk.take_turn(student, conversation, "힌트", "f", None)
            learners.delete(room, student)
            with pytest.raises(NotFound):
                await desk.take_turn(student, conversation, "네", "g", None)

    asyncio.run(alternate())


def test_the_classroom_imports_no_server():
    script = (
        "import sys; from tutor.classroom import conversations, learners, practice;"
        "print(*{'fastapi', 'psycopg', 'scipy', 'sympy', 'kiwipiepy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
