import psutil

from tutor.korean.analyse import morphemes
from tutor.korean.analyse.beside import analyser_beside

TEXT, FIXED = "판별식이 0보다 작아서 근이 없어요", ((0, 3, "NNG"),)


def test_the_other_process_gives_the_same_morphemes_and_ends_with_the_block(monkeypatch):
    expected, before = morphemes.analyse_here(TEXT, FIXED), psutil.Process().children()
    monkeypatch.delattr(morphemes, "analyse_here")
    with analyser_beside():
        assert morphemes.analysers[-1](TEXT, FIXED) == expected
    assert set(psutil.Process().children()) <= set(before)


def test_the_analyser_is_loaded_here_if_the_other_process_dies():
    before = psutil.Process().children()
    with analyser_beside():
        (process,) = set(psutil.Process().children()) - set(before)
        process.kill()
        for _ in range(2):
            assert morphemes.analysers[-1](TEXT, FIXED) == morphemes.analyse_here(TEXT, FIXED)
