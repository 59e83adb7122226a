"""Markdown with `$LaTeX$`, as HTML (`html`) or as terminal text (`text`)."""
