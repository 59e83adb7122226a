"""The commands that act on a lesson. Each takes the client and what was typed after its name."""

from rich.text import Text

from tutor.dialogue.calculator import calculate
from tutor.korean.requests import find_request
from tutor.terminal.backend.protocol import ChatError
from tutor.terminal.client import Client
from tutor.terminal.ui.screen import bar, label, plain

_OUTCOMES: dict[str | None, tuple[str, str]] = {
    "alone": ("✓ 혼자 풂", "green"),
    "hinted": ("✓ 도움 받음", "yellow"),
    "waiting": ("… 채점 대기", "cyan"),
    "repeated": ("- 본 답", "magenta"),
    "shown": ("- 풀이 봄", "magenta"),
    "skipped": ("- 건너뜀", "magenta"),
    "wrong": ("✗ 오답으로 정정", "red"),
    "predicted": ("- 예상함", ""),
    None: ("· 푸는 중", "dim"),
}


def term(client: Client, words: str) -> None:
    """Only what the tutor would take as a question is sent, since anything else would count as an answer."""
    request = find_request(question := f"{words} 뜻")
    if not (words and request and request.kind == "term" and request.alone):
        raise ChatError("/용어 뒤에 뜻이 궁금한 낱말을 써 주세요.")
    client.lesson.say(question)


def calculator(client: Client, expression: str) -> None:
    """As with `term`, only what the calculator would take is sent."""
    if calculate(f"= {expression}") is None:
        raise ChatError("숫자로 된 계산식을 써 주세요. 예: /계산 (1+2)/3")
    client.lesson.say(f"= {expression}")


def statement(client: Client, _: str) -> None:
    conversation = client.lesson.conversation
    if not conversation.statement:
        raise ChatError("이 수업에는 따로 적어 둔 문제 설명이 없어요. 질문을 다시 보려면 /다시.")
    client.screen.heading("문제")
    client.screen.markdown(conversation.statement)


def results(client: Client, _: str) -> None:
    conversation = client.lesson.refresh()
    notice = client.backend.assignment_notice(conversation.id)
    progress = conversation.progress
    corrected = conversation.corrected | dict.fromkeys(notice.repeated if notice else (), "repeated")
    client.screen.heading(f"지금까지의 결과 {progress.finished}/{progress.total}")
    client.screen.table(
        [
            [
                Text(*_OUTCOMES[corrected.get(step.id, step.outcome)]),
                label(step.title) + (Text(": ") + label(step.answer, "bold") if step.answer else ""),
            ]
            for step in progress.steps
        ]
    )
    if rest := progress.total - len(progress.steps):
        client.screen.aside(f"남은 질문 {rest}개")


def skills(client: Client, _: str) -> None:
    overview = client.backend.overview()
    if not overview.skills:
        raise ChatError("질문을 몇 개 풀고 나면 익힌 정도를 볼 수 있어요.")
    client.screen.heading("익힌 정도")
    client.screen.table(
        [[bar(skill.mastery) + f" {skill.mastery:4.0%}", plain(skill.title)] for skill in overview.skills]
    )


def figure(client: Client, which: str) -> None:
    client.lesson.figures.redraw(which, client.lesson.conversation.step)


def set_value(client: Client, setting: str) -> None:
    client.lesson.figures.set(setting)


def submit(client: Client, _: str) -> None:
    lesson = client.lesson
    answer = lesson.figures.answer(lesson.conversation.step)
    client.screen.aside(f"→ {answer}")
    lesson.say(answer)


def restart(client: Client, _: str) -> None:
    _begin_again(client, variant=False)


def fresh_numbers(client: Client, _: str) -> None:
    if not client.lesson.conversation.has_variants:
        raise ChatError("이 수업에는 바꿀 숫자가 없어요. 같은 숫자로 다시 풀려면 /처음부터.")
    _begin_again(client, variant=True)


def _begin_again(client: Client, variant: bool) -> None:
    old = client.lesson.conversation
    if old.done or not old.turn or client.confirm("하던 풀이를 접고 처음부터 다시 시작해요."):
        client.enter(client.backend.begin(old.lesson, variant=variant))


def lessons(client: Client, words: str) -> None:
    if words:
        client.pick(words)
    else:
        client.show_lessons()
