import json
import re
import unicodedata

import pytest

from tutor.terminal.commands.dispatch import COMMANDS

TO_SEVERAL = ["6", "#2"]
TO_FIGURES = [*TO_SEVERAL, "#1 #3"]


def after(output, typed):
    """What was printed between this line of the student's and their next."""
    return output.rpartition(f"나: {typed}\n")[2].partition("\n나: ")[0]


def test_a_lesson_plays_through_a_pipe_as_plain_text(chat):
    output = chat(*TO_FIGURES, "1, 0, 0")
    assert "선생님: 점수표(critic)를 만들어요. (a+b)/(c+d) 같은 수식도 나와요.\n짝꿍: 나도 같이 할게!\n" in output
    assert "혼자 푼 것 4개" in output
    assert re.search(r"다음 수업: .+ \(/수업 [a-z-]+\)", output)
    assert "\x1b" not in output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_piped_input_in_any_encoding_and_line_ending(chat, encoding):
    assert "1/4" in after(chat("육입니다\r", "/결과\r", encoding=encoding), "/결과")


def test_the_results_do_not_name_questions_still_to_come(chat):
    assert "남은 질문 3개" in (results := after(chat("/결과"), "/결과"))
    assert "가장 작은 수" not in results


def test_a_lesson_resumes_at_its_open_question(chat):
    chat("6")
    output = chat()
    assert "이어서 해요. (1/4)" in output
    assert "기준 수는 3이에요" in output
    assert "가장 작은 수는 어느 것일까요?\n  #1 2\n  #2 1/2\n" in output
    assert "두 배는 얼마" not in output


def test_the_picker_shows_progress_and_enter_takes_the_suggestion(chat):
    chat("6")
    listing, _, lesson = chat("", lesson=None).partition("── 터미널 둘러보기 ──")
    assert re.search(r"▶ +\d+  터미널 둘러보기 .* 1/4", listing)
    assert "가장 작은 수는" in lesson


def test_a_lesson_is_found_by_part_of_its_title(chat):
    assert "두 배는 얼마" in chat(lesson="둘러보기")
    assert "수업 번호는 1부터" in chat("99", lesson=None)


def test_an_unknown_lesson_is_one_message_with_a_guess(chat):
    assert re.fullmatch(r"‘tuor’ 수업을 찾을 수 없어요\. .*tour.*\n", chat(lesson="tuor", status=1))


@pytest.mark.parametrize("typed", ["#2", "＃２", "2번", "②", "1/2"])
def test_ways_to_pick_a_choice(chat, typed):
    assert "✓ 혼자 풂  가장 작은 수: 1/2" in chat("6", typed, "/결과")


def test_a_bare_number_that_is_a_label_means_that_value(chat):
    assert "자연수보다 작은 수가 있어요" in after(chat("6", "2"), "2")


def test_any_other_bare_number_is_held_back_once(chat):
    output = chat(*TO_SEVERAL, "1 3", "#1 #3", "/결과")
    assert "#을 붙여 주세요(#1 #3)" in output
    assert "✓ 혼자 풂  짝수" in output


def test_the_same_bare_number_twice_is_sent_as_it_is(chat):
    assert "선생님:" in after(chat(*TO_SEVERAL, "1", "1"), "1")


def test_impossible_picks_cost_no_attempt(chat):
    output = chat("6", "#4", "#1 #2", "#2", "/결과")
    assert "#1부터 #3까지" in after(output, "#4")
    assert "하나만" in after(output, "#1 #2")
    assert "✓ 혼자 풂  가장 작은 수" in output


def test_looking_things_up_is_never_an_answer(chat):
    output = chat("/계산 2*3", "/계산 6", "/용어 점수표", "/용어", "/문제", "/6", "/결과")
    assert "= 6" in after(output, "/계산 2*3")
    assert "자리마다 매긴 수예요" in after(output, "/용어 점수표")
    assert "기준 수는 3이에요" in after(output, "/문제")
    assert "결과 0/4" in output


@pytest.mark.parametrize("typed", ["/힌트", "/hint", "/HINT", "/힌", "／힌트", unicodedata.normalize("NFD", "/힌트")])
def test_ways_to_write_a_command(chat, typed):
    assert "같은 수를 한 번 더" in chat(typed)


def test_repeat_answer_and_skip(chat):
    output = chat("/다시", "/답", "/건너뛰기", "/결과")
    assert "두 배는 얼마" in after(output, "/다시")
    assert "같은 수를 한 번 더" in after(output, "/답")
    assert "건너뜀" in after(output, "/결과")


def test_a_mistyped_command_gets_a_guess(chat):
    output = chat("/hnit", "/로그")
    assert "/hint" in after(output, "/hnit")
    assert "/로그인, /로그아웃" in after(output, "/로그")


def test_help_lists_every_command_and_none_fails_outside_a_lesson(chat):
    output = chat("/도움말")
    assert all(f"/{command.name}" in output and f"/{command.alias}" in output for command in COMMANDS)
    lines = [line for command in COMMANDS for line in (f"/{command.alias}", "아니요")]
    assert "나: /quit" in chat(*lines, lesson=None)


def test_quit_reads_no_further(chat):
    assert "나: 6" not in chat("/끝", "6")


def test_a_lesson_name_in_a_broken_encoding(chat):
    assert "찾을 수 없어요" in chat(lesson="\udcff", status=1)


def test_control_characters_never_reach_the_output(chat):
    output = chat("\x1b]0;title\x07\x1b[2J\u202e[bold]x", "/\x1b[31m", "/수업 \x9b31m", "/기록")
    assert not re.search("[\x07\x1b\x9b\u202e]", output)
    assert output.count("[bold]x") == 2


def test_figure_values_are_set_kept_and_submitted_exactly(chat):
    output = chat(*TO_FIGURES, "/값 1/3, 1/3, 0", "/값 9, 0, 0", "/값 c=1/3", "/제출", "/결과")
    assert "답으로 내기: /제출" in output
    assert "-3부터 3까지" in after(output, "/값 9, 0, 0")
    assert "scores = 1/3, 1/3, 1/3" in after(output, "/값 c=1/3")
    assert "결과 4/4" in output


def test_an_earlier_figure_with_several_controls(chat):
    chat(*TO_FIGURES)
    output = chat("/그림 3", "/그림 1", "/값 2", "/값 높이 2", "/값 f = sin(x)", "/제출")
    assert "1부터 2까지" in after(output, "/그림 3")
    assert "이름과 새 값" in after(output, "/값 2")
    assert "높이는 2예요" in after(output, "/값 f = sin(x)")
    assert "답으로 낼 수 없어요" in after(output, "/제출")


def test_restarting_asks_first(chat):
    assert "결과 1/4" in chat("6", "/처음부터", "아니요", "/결과")
    assert "결과 0/4" in chat("/처음부터", "네", "/결과")


def test_fresh_numbers(chat):
    assert re.search("[57]의 두 배는", after(chat("/새숫자"), "/새숫자"))


def test_transcript_and_export_are_private_files_that_replace_nothing(chat, tmp_path):
    output = chat(*TO_FIGURES, "/기록 대화.txt", "6", "/기록 대화.txt", "/기록 없는/폴더", "/내보내기", "/내보내기")
    saved = (tmp_path / "대화.txt").read_text(encoding="utf-8")
    assert saved.count("나: 6\n") == 1
    assert "나: 1/2\n" in saved
    assert "[그림] 포물선" in saved
    assert "이미 있어요" in after(output, "/기록 대화.txt")
    assert "만들 수 없어요" in after(output, "/기록 없는/폴더")
    for name in ("mundap-export.json", "mundap-export-2.json"):
        assert json.loads((tmp_path / name).read_bytes())["conversations"][0]["lesson"] == "tour"
        assert (tmp_path / name).stat().st_mode & 0o077 == 0


def test_deleting_takes_its_own_word(chat):
    assert "그림 읽기" in after(chat("6", "/삭제", "네", "/실력"), "/실력")
    assert "모두 지웠어요" in chat("/삭제", "삭제")
    assert "결과 0/4" in chat("/결과")
