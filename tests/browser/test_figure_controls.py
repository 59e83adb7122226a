"""A figure shows, and submits, only what its controls say."""

import pytest
from playwright.sync_api import expect

SUBMIT = "이대로 답 내기"


def curves(figure):
    return figure.locator(".canvas .series:visible")


def test_a_number_box_takes_what_a_student_types_or_says_why_not(student, page):
    figure = student.reach_figure("three-piles", "sketchpad")
    student.slow_down()
    fields, submit = figure.get_by_role("spinbutton"), figure.get_by_role("button", name=SUBMIT)
    for text, advice in (("12", "6까지"), ("1 1/2", "분수"), ("1/0", "분수"), ("1,5", "분수"), ("", "분수")):
        fields.first.fill(text)
        fields.first.blur()
        expect(figure.get_by_role("status")).to_contain_text(advice)
        expect(fields.first).to_have_value(text)
        expect(submit).to_be_disabled()
    for field, text in zip(fields.all(), ["1/2", "−1", "１.５", " 2 ", "-1/3", ".25", "½"], strict=True):
        field.fill(text)
    expect(figure.get_by_role("status")).to_be_hidden()
    student.press(SUBMIT)
    assert student.stored_answers()[-1] == "1/2, -1, 1.5, 2, -1/3, 0.25, 1/2"


def test_an_empty_or_unreadable_formula_has_no_curve_and_no_praise(student):
    figure = student.reach_figure("two-gaussians", "critic-pad")
    student.slow_down()
    field, notes = figure.get_by_role("textbox"), figure.locator(".notes")
    for text in ("-|x", ""):
        field.fill("-|x|")
        expect(notes).to_be_visible()
        expect(curves(figure)).not_to_have_count(0)
        field.fill(text)
        expect(curves(figure)).to_have_count(0)
        expect(notes).to_be_hidden()
        expect(figure.get_by_role("status")).to_be_visible()
    expect(figure.get_by_role("button", name=SUBMIT)).to_be_disabled()


def test_the_reason_for_a_blank_figure_is_just_above_a_box_that_stays_put(phone_student):
    figure = phone_student.reach_figure("two-gaussians", "critic-pad")
    field, reason = figure.get_by_role("textbox"), figure.get_by_role("status")
    place = "node => node.getBoundingClientRect().top - node.closest('figure').getBoundingClientRect().top"
    before = field.evaluate(place)
    field.fill("-|x")
    expect(reason).to_be_in_viewport(ratio=1)
    assert reason.evaluate(place) < field.evaluate(place) == pytest.approx(before, abs=1)


def test_a_reload_and_the_review_show_what_was_submitted(student, page):
    figure = student.reach_figure("two-gaussians", "critic-pad")
    figure.get_by_role("textbox").fill("-x^2/4")
    student.press(SUBMIT)
    for address in (page.url, f"{page.url}/transcript"):
        page.goto(address)
        figure = student.figure("critic-pad")
        expect(figure.get_by_role("textbox")).to_have_value("-x^2/4")
        expect(figure.locator(".canvas .shade rect")).to_have_count(2)
    expect(page.get_by_role("region", name="질문별 결과")).to_contain_text("건너뜀")


def test_an_answer_that_the_figure_can_not_take_leaves_it_at_its_start(student, page):
    start = student.reach_figure("alpha-dial", "dial").get_by_role("spinbutton").input_value()
    student.say("7")
    page.reload()
    expect(student.figure("dial").get_by_role("spinbutton")).to_have_value(start)
    expect(student.figure("dial").get_by_role("status")).to_be_hidden()


def test_a_bad_sample_size_is_explained_without_the_authors_functions(student):
    figure = student.reach_figure("two-gaussians", "sample-pad")
    figure.get_by_role("spinbutton").fill("1500.5")
    expect(figure).to_contain_text("정수")
    assert "sample_" not in figure.inner_text()


def test_a_figure_is_drawn_while_webkit_calls_its_fonts_both_loading_and_ready(student, page):
    page.add_init_script("""
        window.waits = 0;
        Object.defineProperties(FontFaceSet.prototype, {
            status: { get: () => "loading" },
            ready: { get: () => (++waits < 100 ? Promise.resolve() : new Promise(() => {})) },
        });
    """)
    student.reach_figure("sample", "line")
    assert page.evaluate("waits") < 100
