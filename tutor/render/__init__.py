"""Markdown with `$LaTeX$`, as HTML (`html`) or as terminal text (`text`)."""

from tutor.render.markdown import BrokenFormula, formula_errors

__all__ = ["BrokenFormula", "formula_errors"]
