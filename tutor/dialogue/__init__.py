"""The teaching engine: (lesson, state, message) -> (state, replies), with no I/O, clock or global randomness."""

from tutor.dialogue.engine import Turn, accept, respond, start
from tutor.dialogue.messages import Message
from tutor.dialogue.progress import Progress, StepProgress, progress, scored_steps
from tutor.dialogue.state import Outcome, Result, State
from tutor.grading.choices import CHOICE_SEPARATOR

__all__ = [
    "CHOICE_SEPARATOR",
    "Message",
    "Outcome",
    "Progress",
    "Result",
    "State",
    "StepProgress",
    "Turn",
    "accept",
    "progress",
    "respond",
    "scored_steps",
    "start",
]
