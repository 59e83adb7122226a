"""The use cases that clients call. Each takes the `Classroom` and an `Actor`, and authorises the actor."""

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.context import Classroom
from tutor.classroom.errors import Forbidden, Invalid, NotFound, Stale, Unauthorised
from tutor.runtime.errors import Refusal, Throttled

__all__ = ["Actor", "Classroom", "Forbidden", "Invalid", "NotFound", "Refusal", "Stale", "Throttled", "Unauthorised"]
