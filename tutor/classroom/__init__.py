"""The use cases that clients call. Each takes the `Classroom` and an `Actor`, and authorises the actor."""

from tutor.classroom.actors import Actor
from tutor.classroom.refusals import Forbidden, Invalid, NotFound, Refusal, Stale, Throttled, Unauthorised
from tutor.classroom.room import Classroom

__all__ = ["Actor", "Classroom", "Forbidden", "Invalid", "NotFound", "Refusal", "Stale", "Throttled", "Unauthorised"]
