"""Answers the student's own questions, at no cost to them."""

from tutor.dialogue.questions.answering import answer_question

__all__ = ["answer_question"]
