"""The learner or visitor who makes a request, and what they may reach."""

from dataclasses import dataclass, field

from tutor.classroom.errors import Forbidden, Unauthorised
from tutor.store.conversations import Conversation


@dataclass(frozen=True, slots=True)
class Actor:
    """With no field set, an anonymous visitor."""

    learner: str | None = None
    only_conversation: str | None = None
    """The one conversation that a conversation's token opens."""
    closed: frozenset[str] = frozenset()
    """The learner's classes that this device's cookie does not open."""
    credential: str = field(default="", compare=False, repr=False)
    """The hash of that cookie."""

    def opens(self, class_id: str | None) -> bool:
        return class_id not in self.closed

    def owns(self, conversation: Conversation) -> bool:
        mine = conversation.learner == self.learner and self.opens(conversation.class_id)
        return mine and self.only_conversation in (None, conversation.id)

    def unrestricted_learner(self) -> str | None:
        """The learner's id, or None for a visitor. Refuses a token that opens only one conversation."""
        if self.only_conversation:
            raise Forbidden("이 토큰으로는 그 대화 하나만 쓸 수 있어요.")
        return self.learner

    def require_learner(self) -> str:
        if learner := self.unrestricted_learner():
            return learner
        raise Unauthorised("아직 학습 기록이 없어요. 수업을 시작하거나 개인 코드를 입력해 주세요.")
