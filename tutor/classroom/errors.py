"""The errors that use cases raise. Their messages are Korean, for the person who asked."""

from tutor.runtime.errors import Refusal


class Unauthorised(Refusal):
    """The caller has not shown who they are."""


class Forbidden(Refusal):
    """The caller is known, and may not do this."""


class NotFound(Refusal):
    """It does not exist, or it is someone else's."""


class Stale(Refusal):
    """The conversation or draft has changed since the request was made."""


class Invalid(Refusal):
    """The request's content can't be used."""


class Undecided(Stale):
    """The caller must choose first. The message is the question."""
