"""Markdown with `$LaTeX$`, as HTML (`html`) or as terminal text (`text`)."""

from tutor.render.markdown import formula_errors

__all__ = ["formula_errors"]
