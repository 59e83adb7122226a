"""Who is asking."""

from dataclasses import dataclass

from tutor.classroom.errors import Forbidden, Unauthorised
from tutor.store.conversations import Conversation


@dataclass(frozen=True, slots=True)
class Actor:
    """With no field set, a visitor."""

    learner: str | None = None
    only: str | None = None
    """The one conversation that a conversation's token opens."""

    def owns(self, conversation: Conversation) -> bool:
        return conversation.learner == self.learner and self.only in (None, conversation.id)

    def whole_learner(self) -> str | None:
        """The learner, if there is one, for a use case that reaches all of their work."""
        if self.only:
            raise Forbidden("이 토큰으로는 그 대화 하나만 쓸 수 있어요.")
        return self.learner

    def require_learner(self) -> str:
        if learner := self.whole_learner():
            return learner
        raise Unauthorised("아직 학습 기록이 없어요. 수업을 시작하거나 개인 코드를 입력해 주세요.")
