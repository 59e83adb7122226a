"""Plays model-written, model-labelled what-ifs against the course.

A row names a `lesson`, the step `after` which it is asked ("end" for the whole lesson), its `text`, and the `numbers`
that a right answer states. `python -m tests.course.what_if_sets FILE...` scores files and prints their misses.
"""

import json
import re
import sys
from functools import cache
from pathlib import Path

from tutor.dialogue import respond, start
from tutor.dialogue.what_if import SHOW_EXAMPLE
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import scope_for
from tutor.render.text import inline_text

FOLDER = Path(__file__).with_name("what_ifs")
_NUMBER = re.compile(r"(?:(\d+)만 ?)?(?:(\d+)천 )?(?<=[만천] )원|-?\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+)?")


@cache
def standing_after(lesson, step):
    scope = scope_for(Content().bundle(lesson), {})
    state = start(scope).state
    while not (state.done or step in state.results):
        state = respond(scope, state, "건너뛰기").state
    return scope, state


def numbers_in(text):
    """Every number of a reply. Money counts both in won and in thousands."""
    for found in _NUMBER.finditer(inline_text(text).replace("−", "-")):
        if found[0].endswith("원"):
            thousands = 10 * int(found[1] or 0) + int(found[2] or 0)
            yield from (thousands, 1000 * thousands)
        else:
            top, _, bottom = found[0].replace(",", "").partition("/")
            yield float(top) / float(bottom or 1)


def play(row):
    """Whether the reply states the row's numbers after its premise, and the reply. An offered example is accepted."""
    scope, state = standing_after(row["lesson"], row["after"])
    turn = respond(scope, state, row["text"])
    if SHOW_EXAMPLE in turn.messages[-1].suggestions:
        turn = respond(scope, turn.state, SHOW_EXAMPLE)
    answer = " ".join(message.text for message in turn.messages if message.kind == "answer")
    stated = list(numbers_in(answer.partition("라면, ")[2]))
    is_right = all(any(abs(number - due) <= 0.0051 for number in stated) for due in row["numbers"])
    return is_right, answer or f"({turn.verdict}) {turn.messages[0].text}"


def rows_of(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines() if line.strip()]


if __name__ == "__main__":
    for path in sys.argv[1:]:
        played = [(row, *play(row)) for row in rows_of(path)]
        for row, _, reply in (each for each in played if not each[1]):
            print(f"{row['lesson']}/{row['after']}: {row['text']} {row['numbers']}\n    {reply}")
        print(f"{path}: {sum(is_right for _, is_right, _ in played)} of {len(played)}")
