import textwrap

import pytest

from tutor.dialogue import State, respond, start
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import scope_for


class Chat:
    """A conversation on an inline lesson. The state is stored and loaded between turns, as a client's would be."""

    def __init__(self, body, at=None):
        self.scope = scope_for(Content().draft("format: 1\nid: t\ntitle: 시험\n" + textwrap.dedent(body)), {})
        self.turn = start(self.scope, at=at)

    def __call__(self, *texts):
        for text in texts:
            self.turn = respond(self.scope, State.load(self.state.dump()), text)
        return self.turn.verdict

    @property
    def state(self):
        return self.turn.state

    @property
    def said(self):
        return "\n".join(message.text for message in self.turn.messages)

    def outcome(self, step):
        return self.state.results[step].outcome


@pytest.fixture(scope="session")
def chat():
    return Chat
