"""The formats of vocabulary: a teacher's glossary and lexicon, and the shipped subject files."""

from typing import Literal

from pydantic import Field

from tutor.lessons.schema.base import Model, Plain, Several, Text


class Term(Model):
    means: Text = Field(description="뜻풀이")
    also: Several[Plain] = Field((), description="같은 것을 가리키는 다른 이름")


class Glossary(Model):
    format: Literal["1", 1] = Field(1, description="파일 형식의 판")
    terms: dict[Plain, Term] = Field({}, description="용어와 뜻풀이")


class Lexicon(Model):
    format: Literal["1", 1] = Field(1, description="파일 형식의 판")
    words: dict[Plain, Several[Plain]] = Field({}, description="대표 낱말과 같은 뜻의 말")
    opposites: tuple[tuple[Plain, Plain], ...] = Field((), description="서로 반대인 대표 낱말")


class SubjectTerm(Term):
    """The names under `also` count as its synonyms in grading."""

    covers: tuple[str, ...] = ()
    """Other words that the definition explains, though they do not mean the same."""

    @property
    def for_glossary(self) -> Term:
        return Term.model_construct(means=self.means, also=self.also + self.covers)


class SubjectWords(Lexicon):
    title: Plain
    terms: dict[Plain, SubjectTerm]


class Misconception(Model):
    title: Text
    means: tuple[str, ...]
    say: Text


class Fact(Model):
    """One idea that explanations are made of, in each of the ways that students put it."""

    about: tuple[str, ...]
    """The fact is considered for a step that holds one of these words."""
    says: Text
    forms: tuple[str, ...]
    formulas: tuple[str, ...] = ()
    """Its symbolic forms, which the tests show to be equivalent."""
    where: dict[str, str] = Field(default_factory=dict)
    """What the abbreviations in `formulas` stand for."""
    why: Text
    misconceptions: dict[str, Misconception] = Field(default_factory=dict)
