"""The vocabulary that ships with the product: everyday Korean, and each subject's terms, facts and misconceptions.

A subject's file holds two YAML documents, its words and then its facts, so that the facts are read only when needed.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from tutor.lessons.schema.vocabulary import Fact, Lexicon, SubjectWords, Term
from tutor.lessons.yaml.plain import documents

_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "course" if (_PACKAGE / "course").is_dir() else _PACKAGE.parent
"""The folder with `dialogues/`, `problems/` and `vocabulary/`."""
_EVERYDAY = SHIPPED / "vocabulary" / "korean.yaml"


@dataclass(frozen=True, eq=False)
class Subject:
    path: Path
    words: SubjectWords

    @cached_property
    def facts(self) -> Mapping[str, Fact]:
        _, facts = documents(self.path)
        return {name: Fact.model_validate(fact) for name, fact in facts.items()}

    def facts_about(self, topic: str) -> list[str]:
        """The names of the facts that are considered for a word of a packed text, in the file's order."""
        found = {entry for word, entries in self._facts_by_word.items() if word in topic for entry in entries}
        return [name for _, name in sorted(found)]

    @cached_property
    def _facts_by_word(self) -> dict[str, list[tuple[int, str]]]:
        index = defaultdict(list)
        for place, (name, fact) in enumerate(self.facts.items()):
            for word in fact.about:
                index[packed(word)].append((place, name))
        return index

    @cached_property
    def glossary(self) -> dict[str, Term]:
        return {name: term.for_glossary for name, term in self.words.terms.items()}


def packed(text: str) -> str:
    """Text in the form in which terms are looked for in it."""
    return "".join(text.lower().replace("-", "").split())


def is_shipped(path: Path) -> bool:
    """Whether a vocabulary file is one of the product's own. A teacher's glossary or lexicon may stand beside them."""
    return path.resolve().parent == _EVERYDAY.parent and path.stem not in ("glossary", "lexicon")


@cache
def everyday_words() -> Lexicon:
    return Lexicon.model_validate(next(documents(_EVERYDAY)))


@cache
def all_subjects() -> tuple[Subject, ...]:
    paths = [path for path in sorted(_EVERYDAY.parent.glob("*.yaml")) if is_shipped(path) and path != _EVERYDAY]
    return tuple(Subject(path, SubjectWords.model_validate(next(documents(path)))) for path in paths)


@cache
def _own_terms() -> dict[str, Subject]:
    """The terms that only one subject defines."""
    pairs = [(packed(name), subject) for subject in all_subjects() for name in subject.words.terms if len(name) > 1]
    counts = Counter(name for name, _ in pairs)
    return {name: subject for name, subject in pairs if counts[name] == 1}


def subjects_of(text: str) -> list[Subject]:
    """The subjects that a lesson is on, the closest first: each has over a quarter as many terms there."""
    text = packed(text)
    counts = Counter(subject for name, subject in _own_terms().items() if name in text).most_common()
    return [subject for subject, count in counts if 4 * count > counts[0][1]]
