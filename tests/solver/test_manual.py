import doctest
from pathlib import Path


def test_the_examples_in_the_manual_run():
    failed, tried = doctest.testfile(str(Path(__file__).parents[2] / "docs" / "solver.md"), False, encoding="utf-8")
    assert tried > 15
    assert not failed
