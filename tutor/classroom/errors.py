"""The errors that use cases raise. Their messages are Korean, for the person who asked."""


class Refusal(Exception):
    retry = False
    """Whether the same request may succeed later."""

    def __init__(self, detail: str) -> None:
        super().__init__(detail)
        self.detail = detail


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


class Throttled(Refusal):
    retry = True

    def __init__(self, detail: str, seconds: float = 1) -> None:
        super().__init__(detail)
        self.seconds = seconds
        """How long to wait."""
