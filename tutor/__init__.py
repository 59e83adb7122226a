"""문답 (mundap): a rule-driven Socratic maths tutor that speaks Korean."""
