"""The commands for a student in a class. Each takes the client and what was typed after its name."""

from rich.text import Text

from tutor.classroom.classes.coursework import AssignmentCard
from tutor.terminal.backend.protocol import ChatError
from tutor.terminal.client import Client
from tutor.terminal.ui.screen import label, plain


def assignments(client: Client, number: str) -> None:
    current = [each for each in client.backend.classes() if not each.archived]
    cards = [(each.class_name, card) for each in current for card in each.assignments]
    if not cards:
        raise ChatError("받은 과제가 없어요. 선생님의 링크로 반에 참여한 뒤, 그때 받은 개인 코드로 /로그인해 주세요.")
    numbered = {str(place): card for place, (_, card) in enumerate(cards, 1)}
    if number:
        if number not in numbered:
            raise ChatError("과제 번호는 /과제 목록에서 골라 주세요.")
        _open(client, numbered[number])
        return
    client.screen.heading("과제")
    client.screen.table(
        [
            [
                Text(str(place), "bold cyan"),
                Text("시작 전" if card.score is None else f"{card.score:g}점", "bold")
                + Text(f" (채점 대기 {card.waiting})" if card.waiting else "", "cyan"),
                label(card.title) + plain(f" · {name} · {_deadline(card)}", "dim"),
            ]
            for place, (name, card) in enumerate(cards, 1)
        ]
    )
    client.screen.notice("채점 규칙을 보고 풀려면 ‘/과제 번호’라고 써 주세요.")


def _deadline(card: AssignmentCard) -> str:
    return f"{card.due_text}까지{' (마감 연장)' * card.extended}{' (마감됨)' * card.overdue}"


def _open(client: Client, card: AssignmentCard) -> None:
    screen = client.screen
    screen.heading("채점 규칙")
    for line in card.rule:
        screen.notice(line)
    if card.revised:
        screen.notice(f"선생님이 {card.revised}에 마감이나 채점 규칙을 바꿨어요.", "yellow")
    for place, attempt in enumerate(card.attempts, 1):
        corrected = f" ({attempt.corrected}에 판정 고침)" if attempt.corrected else ""
        screen.notice(f"{place}차 풀이 {attempt.score:g}점: {attempt.breakdown}{corrected}")
        for comment in attempt.comments:
            screen.notice(f"담당 선생님: {comment}", "cyan")
    retake = card.attempts and card.attempts_left and not card.unfinished
    if not retake or client.confirm(f"다시 풀면 남은 {card.attempts_left}번 가운데 한 번을 써요."):
        client.enter(client.backend.attempt(card.id))


def dispute(client: Client, _: str) -> None:
    conversation = client.lesson.refresh()
    judged = [entry for entry in conversation.entries if entry.verdict not in (None, "help")]
    if not judged:
        raise ChatError("아직 확인을 요청할 판정이 없어요.")
    client.backend.dispute(conversation.id, judged[-1].turn)
    client.screen.notice(f"담당 선생님께 확인을 요청했어요: {judged[-1].message.text}")
