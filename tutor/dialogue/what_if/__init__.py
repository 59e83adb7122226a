"""Answers "what if this value were different?" by computing the lesson again."""

from tutor.dialogue.what_if.answering import SHOW_EXAMPLE, answer_what_if, what_ifs_to_offer, work_example

__all__ = ["SHOW_EXAMPLE", "answer_what_if", "what_ifs_to_offer", "work_example"]
