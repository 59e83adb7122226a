"""Takes a student's question to the first answerer that can answer it, and says so when none can."""

from collections.abc import Callable, Sequence

from tutor.dialogue.flow import Flow
from tutor.dialogue.manners import how_much_is_left
from tutor.dialogue.messages import Message
from tutor.dialogue.phrases import STOCK, attach
from tutor.dialogue.questions.answer_format import answer_about_format
from tutor.dialogue.questions.feelers import is_a_feeler
from tutor.dialogue.questions.follow_on import completed
from tutor.dialogue.questions.knowledge import answer_from_knowledge, nearest_questions
from tutor.dialogue.questions.sources import library_for
from tutor.dialogue.questions.terms import find_terms
from tutor.dialogue.what_if import answer_what_if
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.acknowledgements import find_acknowledgement
from tutor.korean.match.keywords import keywords_asked, keywords_of
from tutor.korean.questions import MAY_BE_ANSWERS, kind_of, read_sentences
from tutor.korean.remarks import find_remark
from tutor.korean.requests import find_request

Answerer = Callable[[Flow, str], bool]
"""Given the question as typed, either replies through `flow.voice` and returns True, or says nothing."""

_MOST = 0.65
_REMEMBERED = 120
_WANT_WORDS = ("why", "who", "purpose")


def answer_question(flow: Flow, question: str) -> list[str]:
    """Reply to a question. If it can't be answered, returns the nearest ones that can."""
    earlier, flow.state.asked = flow.state.asked, question[:_REMEMBERED]
    for wording in (*completed(flow, question, earlier), question):
        if any(answerer(flow, wording) for answerer in _answerers(wording)):
            if flow.voice.messages[-1].text in (*STOCK["coming"], *STOCK["asks the open question"]):
                flow.state.postponed = wording[:_REMEMBERED]
            return []
    if (remark := find_remark(question)) and remark.effect == "how-much-is-left":
        flow.voice.say(how_much_is_left(flow), kind="answer")
        return []
    stray = flow.question.stray if flow.state.step and flow.state.step == flow.began_at else None
    if stray and stray.spot and stray.spot in question:
        flow.voice.say(flow.voice.stock("find it yourself"), flow.voice.stock("hint instead"), kind="answer")
        return []
    if is_a_feeler(flow, question):
        flow.voice.say(flow.voice.stock("try it"), kind="answer")
        return []
    terms = [term for term in find_terms(flow.scope.bundle, question) if len(term) > 1]
    nearest = [*nearest_questions(flow, question), *(f"{attach(term, '이')} 뭐예요?" for term in terms)]
    voice = flow.voice
    may_want_hint = (
        not flow.state.done and flow.state.step == flow.began_at and kind_of(question) in ("how", "simpler", "example")
    )
    flow.state.nearest = nearest[:2]
    voice.say(
        voice.stock("nearest" if nearest else "no answer"),
        voice.stock("hint instead") if may_want_hint else None,
        kind="no-answer",
    )
    return nearest


def has_a_subject(flow: Flow, question: str) -> bool:
    """Whether it asks for something, and does not only exclaim or tease: "또요?", "눈 없어요?"."""
    words = keywords_of(question, thesaurus_for(flow.scope.bundle)).telling
    rarity = library_for(flow.scope).rarity
    names = (word for word in words if word.strength == 1 and (len(word.lemma) > 1 or rarity.knows(word)))
    return kind_of(question) not in MAY_BE_ANSWERS or len(question.split()) > 3 or any(names)


def names_a_topic(flow: Flow, text: str) -> bool:
    """After the end, "클리핑 단점이요" can only be a question."""
    if find_remark(text) or find_acknowledgement(text) or find_request(text):
        return False
    rarity, words = library_for(flow.scope).rarity, keywords_of(text, thesaurus_for(flow.scope.bundle)).telling
    return any(word.strength == 1 and len(word.lemma) > 1 and rarity.knows(word) for word in words)


def comes_next(flow: Flow, question: str, replies: Sequence[Message]) -> bool:
    """Whether one of the lines that the lesson goes on with is about most of what the question is."""
    thesaurus = thesaurus_for(flow.scope.bundle)
    words = keywords_asked(question, thesaurus)
    lines = (keywords_of(reply.text, thesaurus) for reply in replies if reply.kind in ("say", "ask"))
    rarity = library_for(flow.scope).rarity
    return flow.state.step != flow.began_at and any(rarity.share(words, (line, 1)) >= _MOST for line in lines)


def _answerers(question: str) -> tuple[Answerer, ...]:
    """A question that wants words gets no number in their place, though it supposes one."""
    kind = kind_of(question)
    if (kind == "earlier" and "면 " not in question) or read_sentences(question)[-1].rule == "even-if":
        return answer_from_knowledge, answer_what_if
    wants_words = kind in _WANT_WORDS or "이름" in question
    return (answer_from_knowledge,) if wants_words else (answer_about_format, answer_what_if, answer_from_knowledge)


def weave(replies: Sequence[Message], answer: Sequence[Message]) -> list[Message]:
    """The replies to an attempt with the answer among them: after any praise, and before whatever is asked next.

    An answer that is empty, or that the replies hold anyway, is only announced.
    """
    place = next((place for place, message in enumerate(replies[:-1]) if message.kind == "praise"), -1) + 1
    if all(any(reply.text in message.text for reply in replies[place:]) for message in answer):
        answer = [Message("tutor", "좋은 질문이에요. 마침 그 이야기를 할 차례예요.", "answer")]
    return [*replies[:place], *answer, *replies[place:]]
