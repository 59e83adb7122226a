"""The format of lesson, problem and vocabulary files."""
