"""Why work was not done."""


class Refusal(Exception):
    """A request is turned down, in words for the person who made it."""

    retry = False
    """Whether the same request may succeed later."""

    def __init__(self, detail: str) -> None:
        super().__init__(detail)
        self.detail = detail


class Throttled(Refusal):
    retry = True

    def __init__(self, detail: str, seconds: float = 1) -> None:
        super().__init__(detail)
        self.seconds = seconds
        """How long to wait."""


class Overrun(Exception):
    """A job passed its limit on time or memory."""
