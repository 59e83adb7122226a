"""Anonymous learners: identifying them, signing in by personal code, and exporting or deleting their data."""

import json
import socket
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tutor.classroom.accounts.actors import Actor
from tutor.classroom.accounts.codes import draw_code, tidy_code
from tutor.classroom.classes import coursework, time_zones
from tutor.classroom.context import Classroom
from tutor.classroom.conversations.transcripts import transcript
from tutor.classroom.errors import Unauthorised
from tutor.classroom.grades import gradebook
from tutor.store import Session, classes, conversations, identities, split_records

CODE_LENGTH = 12


def identify(context: Classroom, secret: str | None) -> Actor:
    """The holder of a cookie or token, or a visitor if it is not valid."""
    if not secret:
        return Actor()
    with context.db.read() as session:
        credential = identities.find(session, secret, "cookie", "token")
    return Actor(credential.learner, credential.conversation) if credential else Actor()


def create(context: Classroom) -> tuple[Actor, str]:
    """A new learner and their cookie."""
    with context.db.write() as session:
        learner = identities.add_learner(session)
        return Actor(learner), issue_cookie(session, learner)


def issue_cookie(session: Session, learner: str) -> str:
    cookie = identities.new_secret()
    identities.grant(session, cookie, "cookie", learner)
    return cookie


def local(context: Classroom) -> Actor:
    """The learner of this machine's user, the same from one run to the next."""
    with context.db.write() as session:
        if credential := identities.find(session, _local_name(context), "local"):
            return Actor(credential.learner)
        learner = identities.add_learner(session)
        identities.grant(session, _local_name(context), "local", learner)
    return Actor(learner)


def _local_name(context: Classroom) -> str:
    """The local learner's credential. It is no secret, so it is never accepted from the network."""
    return f"local:{socket.gethostname()}:{Path.home()}" if context.db.shared else "local"


def issue_code(context: Classroom, actor: Actor) -> str:
    """A personal code, which replaces any earlier one."""
    with context.db.write() as session:
        return replace_code(session, actor.require_learner())


def replace_code(session: Session, learner: str) -> str:
    code = draw_code(CODE_LENGTH)
    session.lock(f"code:{learner}")
    identities.revoke_all(session, learner, "code")
    identities.grant(session, code, "code", learner)
    return "-".join(code[start : start + 4] for start in range(0, CODE_LENGTH, 4))


def login(context: Classroom, actor: Actor, code: str, address: str) -> tuple[Actor, str]:
    """The learner whom a personal code names, and a cookie for this device."""
    context.guesses.attempt(address, actor.learner)
    learner = _redeem(context, actor, code)
    context.guesses.succeed(address, actor.learner)
    with context.db.write() as session:
        return Actor(learner), issue_cookie(session, learner)


def login_local(context: Classroom, code: str) -> Actor:
    """Make the learner whom a personal code names this machine's user, from now on."""
    learner = _redeem(context, local(context), code)
    with context.db.write() as session:
        identities.grant(session, _local_name(context), "local", learner)
    return Actor(learner)


def _redeem(context: Classroom, actor: Actor, code: str) -> str:
    """The learner whom the code names. This device's work moves to them if it has no code or class of its own.

    If the two are parts of one split record, they are merged and every credential is revoked.
    """
    previous = actor.unrestricted_learner()
    with context.db.read() as session:
        credential = identities.find(session, tidy_code(code), "code")
    if credential is None:
        raise Unauthorised("개인 코드가 맞지 않아요. 영문과 숫자 열두 자리를 다시 확인해 주세요.")
    if previous:
        with context.db.write() as session:
            if previous == credential.learner or split_records.merge_parts(session, previous, credential.learner):
                return credential.learner
            if not (identities.has_credential(session, previous, "code") or classes.memberships(session, previous)):
                conversations.move_to_learner(session, previous, credential.learner)
                identities.delete_learner(session, previous)
    return credential.learner


def logout(context: Classroom, cookie: str) -> None:
    with context.db.write() as session:
        identities.revoke(session, cookie)


def export(context: Classroom, actor: Actor) -> dict[str, Any]:
    """All that the learner has said and been told, ready for JSON."""
    learner = actor.require_learner()
    with context.db.read() as session:
        statuses = conversations.of_learner(session, learner)
    return {
        "format": 1,
        "learner": learner,
        "classes": [asdict(enrolment) for enrolment in coursework.enrolments(context, actor)],
        "conversations": [_exported(context, actor, status) for status in statuses],
    }


def _exported(context: Classroom, actor: Actor, status: conversations.ConversationStatus) -> dict[str, Any]:
    whole = asdict(transcript(context, actor, status.id))
    whole["messages"] = [{**entry.pop("message"), **entry} for entry in whole.pop("entries")]
    for moment in (whole, *whole["messages"]):
        moment["created"] = time_zones.iso(moment["created"])
    return {**whole, "version": status.version, "givens": json.loads(status.givens)}


def delete(context: Classroom, actor: Actor) -> None:
    """Remove the learner, with every conversation and credential. Their classes keep the scores."""
    gradebook.erase_learner(context, actor.require_learner())
