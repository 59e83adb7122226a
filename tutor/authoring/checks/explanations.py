"""Warns of an explanation step that gives the reader too little to go on."""

from tutor.authoring.checks.review import Review
from tutor.authoring.offers import IdeaOffers, offers_for
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step
from tutor.lessons.yaml.document import KeyPath

FEWEST_PHRASES = 3
_WHERE = "스튜디오의 제안이나 mundap check --offers에서 고를 수 있어요."


def check_thinness(review: Review, scope: Scope, path: KeyPath, step: Step) -> None:
    """An idea is thin if it has few phrases and says no shipped fact. A step is, if it expects no wrong answer."""
    if not step.ideas or step.predict or path in review.faulty:
        return
    sparse = [key for key in step.ideas if _is_sparse(step, key)]
    expects_wrong = bool(step.untrue) or any(rule.means for rule in step.mistakes.values())
    if expects_wrong and not sparse:
        return
    offers = offers_for(scope, step)
    for idea in offers.ideas:
        if idea.id in sparse and not idea.draws_on:
            count = len(step.ideas[idea.id].means)
            has = f"{count}가지뿐이고" if count else "없고"
            message = f"'{idea.id}' 생각은 means가 {has} 과목 파일의 사실과도 이어지지 않아요."
            review.warn(
                (*path, "ideas", idea.id), "thin", f"{message} 옳은 설명도 대개 못 알아들어요.", _more_phrases(idea)
            )
    if offers.mistakes and not expects_wrong:
        message = "예상하는 틀린 설명이 없어서, 잘못 아는 학생에게 되물을 말이 없어요."
        fix = f"‘{offers.mistakes[0].title}’ 같은 오개념을 mistakes에 적어 주세요. {_WHERE}"
        review.warn((*path, "ideas"), "thin", message, fix)


def _is_sparse(step: Step, key: str) -> bool:
    """One phrase will do beside the idea's own `ask`, which is answered in a word or two."""
    idea = step.ideas[key]
    rivals = step.ideas.values() if step.need == "any" else [idea]
    return sum(len(each.means) for each in rivals) < (1 if idea.ask else FEWEST_PHRASES)


def _more_phrases(idea: IdeaOffers) -> str:
    fix = f"학생이 할 법한 짧은 말을 {FEWEST_PHRASES}가지 이상 적어 주세요."
    if not idea.offers:
        return fix
    return f"{fix} 뜻이 같다면 ‘{idea.offers[0].phrases[0]}’도 더해 보세요. {_WHERE}"
