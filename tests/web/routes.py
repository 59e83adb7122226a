"""Every route, with the roles that it serves and a request that works for them."""

from dataclasses import dataclass, field

from tests.support.images import png
from tests.support.teaching import PASSWORD
from tutor.authoring.packages.archive import pack
from tutor.authoring.packages.standalone import Standalone

EVERYONE = {"anonymous", "student", "other student", "teacher", "assistant", "other teacher"}
LEARNERS = {"student", "other student"}
STUDENT = {"student"}
TEACHERS = {"teacher", "assistant", "other teacher"}
STAFF = {"teacher", "assistant"}
OWNER = {"teacher"}
NOBODY = set()

LESSON = """\
format: 1
id: keyed
title: 열쇠가 있는 수업
problem:
  givens: {n: 3}
  quantities: {hidden_sum: 987651 + n}  # 비밀 메모
steps:
  - id: first
    say: [{figure: line}]
    ask: 얼마일까요?
    answer: hidden_sum
    mistakes:
      hidden_slip: {answer: 876543, title: 비밀 오개념, say: 비밀 반문}
    hints: [비밀 힌트]
    explain: 비밀 풀이 <<hidden_sum>>
  - {id: second, ask: 비밀 질문, answer: 765432}
figures:
  line: {title: 직선, alt: 직선, plots: {draw: {line: '[(0, 0), (1, 1)]', label: 직선}}}
"""
ANSWER_KEY = ("비밀 ", "hidden_", "987654", "987651", "876543", "765432", "evidence")
"""No part of `LESSON` that a student has yet to earn can be sent without one of these."""


@dataclass(frozen=True)
class Route:
    """`request` is for httpx, with `hex` for a file. In it and in the path, {name} stands for a world's id."""

    roles: set[str]
    request: dict = field(default_factory=dict)


def form(roles, **fields):
    return Route(roles, {"data": fields})


def body(roles, **fields):
    return Route(roles, {"json": fields})


_TERMS = {"due": "2199-01-01T09:00", "hinted": "80", "shown": "0", "skipped": "0", "late": "0", "attempts": "1"}
_NEW_PASSWORD = {"password": "새로 정한 비밀번호", "again": "새로 정한 비밀번호"}
_CLASS, _DRAFT = "/teach/classes/{class_id}", "/api/teach/drafts/{draft}"

ROUTES = {
    "GET /": Route(EVERYONE),
    "GET /images/{image}": Route(TEACHERS),
    "GET /me": Route(EVERYONE),
    "GET /classes": Route(EVERYONE),
    "GET /lessons/{lesson}": Route(EVERYONE),
    "GET /conversations/{conversation}": Route(STUDENT),
    "GET /conversations/{conversation}/transcript": Route(STUDENT),
    "GET /join": Route(EVERYONE),
    "GET /join/{code}": Route(EVERYONE),
    "POST /join/{code}": form(EVERYONE, name="새 학생", number="77", record="new"),
    "GET /joined": Route(EVERYONE),
    "GET /static/{path}": Route(EVERYONE),
    "GET /lti/{path}": Route(NOBODY),  # Both are off here. tests/web/lti has their routes against every role.
    "GET /teach/lms/{path}": Route(NOBODY),
    "GET /fonts/math.ttf": Route(EVERYONE, {"headers": {"Accept-Encoding": "identity"}}),
    "GET /docs": Route(EVERYONE),
    "GET /openapi.json": Route(EVERYONE),
    "GET /healthz": Route(EVERYONE),
    "HEAD /healthz": Route(EVERYONE),
    "GET /metrics": Route(NOBODY),
    "GET /api/lessons": Route(EVERYONE),
    "POST /api/conversations": body(EVERYONE, lesson="keyed", resume=True),
    "GET /api/conversations/{id}": Route(STUDENT),
    "POST /api/conversations/{id}/turns": body(STUDENT, text="= 1+1", request_id="once"),
    "POST /api/conversations/{id}/preview": body(STUDENT, text="hidden"),
    "GET /api/conversations/{id}/figures/{figure}": Route(STUDENT),
    "GET /api/conversations/{id}/assignment": Route(STUDENT),
    "POST /api/conversations/{id}/turns/{turn}/dispute": Route(STUDENT),
    "POST /api/assignments/{id}/attempts": Route(LEARNERS),
    "GET /api/me": Route(EVERYONE),
    "GET /api/me/classes": Route(EVERYONE),
    "POST /api/me/code": Route(EVERYONE),
    "POST /api/me/login": body(EVERYONE, code="{spare_code}"),
    "POST /api/me/logout": Route(EVERYONE),
    "GET /api/me/export": Route(LEARNERS),
    "DELETE /api/me": Route(LEARNERS),
    "GET /teach/login": Route(EVERYONE),
    "POST /teach/login": form(EVERYONE, login="spare", password=PASSWORD),
    "POST /teach/logout": Route(EVERYONE),
    "GET /teach/welcome/{secret}": Route(EVERYONE),
    "POST /teach/welcome/{secret}": form(EVERYONE, login="new", name="새 선생님", **_NEW_PASSWORD),
    "GET /teach/account": Route(TEACHERS),
    "POST /teach/account/password": form(TEACHERS, old=PASSWORD, **_NEW_PASSWORD),
    "POST /teach/account/invitation": Route(TEACHERS),
    "GET /teach": Route(TEACHERS),
    "POST /teach/classes": form(TEACHERS, name="새 반"),
    f"GET {_CLASS}": Route(STAFF),
    f"GET {_CLASS}/scores.{{kind}}": Route(STAFF),
    f"GET {_CLASS}/join": Route(STAFF),
    f"GET /api{_CLASS}/size": Route(STAFF),
    f"GET {_CLASS}/settings": Route(STAFF),
    f"POST {_CLASS}/courses": form(STAFF, listed="", shown=""),
    f"POST {_CLASS}/settings": form(STAFF, name="새 이름", zone="UTC"),
    f"POST {_CLASS}/code": Route(STAFF),
    f"POST {_CLASS}/archive": Route(OWNER),
    f"POST {_CLASS}/copy": form(STAFF, name="다음 반", first_day="2199-09-01"),
    f"GET {_CLASS}/slips": Route(STAFF),
    f"POST {_CLASS}/slips": Route(STAFF),
    "GET /teach/rosters/{class_id}": Route(STAFF),
    "POST /teach/rosters/{class_id}": form(STAFF, rows="20301 강가람"),
    "POST /teach/rosters/{class_id}/enrol": form(STAFF, ticket="{roster}"),
    f"POST {_CLASS}/delete": Route(OWNER),
    f"POST {_CLASS}/assistants": form(OWNER, login="spare"),
    f"POST {_CLASS}/assistants/{{assistant}}/remove": Route(OWNER),
    f"GET {_CLASS}/assign": Route(STAFF),
    f"POST {_CLASS}/assign": form(STAFF, lesson="sample", **_TERMS),
    "GET /teach/students/{member}": Route(STAFF),
    "POST /teach/students/{member}": form(STAFF, name="고친 이름", number="5"),
    "POST /teach/students/{member}/code": Route(STAFF),
    "POST /teach/students/{member}/remove": Route(OWNER),
    "GET /teach/assignments/{assignment}": Route(STAFF),
    "GET /teach/assignments/{assignment}/scores.{kind}": Route(STAFF),
    "GET /teach/assignments/{assignment}/edit": Route(STAFF),
    "POST /teach/assignments/{assignment}/edit": form(STAFF, **_TERMS),
    "GET /teach/assignments/{assignment}/extensions": Route(STAFF),
    "POST /teach/assignments/{assignment}/extensions": form(STAFF, member="{member}", due="2199-12-01T09:00"),
    "POST /teach/assignments/{assignment}/extensions/{member}/delete": Route(STAFF),
    "POST /teach/assignments/{assignment}/delete": Route(OWNER),
    "GET /teach/assignments/{assignment}/marking": Route(STAFF),
    "POST /api/teach/marks": body(
        STAFF, step="first", answers=[{"conversation": "{conversation}", "turn": 1}], verdict="wrong"
    ),
    "GET /teach/conversations/{id}": Route(STAFF),
    "GET /api/teach/conversations/{id}/figures/{figure}": Route(STAFF),
    "POST /api/teach/conversations/{id}/turns/{turn}/correction": body(STAFF, verdict="correct"),
    "GET /teach/inbox": Route(TEACHERS),
    "POST /api/teach/inbox/mark": body(STAFF, conversation="{conversation}", turn=1, verdict="correct"),
    "GET /teach/questions": Route(TEACHERS),
    "POST /api/teach/questions/reply": body(STAFF, conversation="{conversation}", turn=2, text="좋은 질문이에요."),
    "POST /api/teach/questions/dismiss": body(STAFF, conversation="{conversation}", turn=2),
    "POST /api/teach/inbox/dismiss": body(STAFF, conversation="{conversation}", turn=1),
    "POST /api/teach/inbox/undo-dismissal": body(STAFF, conversation="{conversation}", turn=1),
    "POST /api/teach/questions/undo-dismissal": body(STAFF, conversation="{conversation}", turn=2),
    "GET /teach/studio": Route(TEACHERS),
    "POST /teach/studio": form(OWNER, lesson="keyed"),
    "GET /teach/studio/{draft}": Route(OWNER),
    "GET /teach/studio/{draft}/download": Route(OWNER),
    "POST /api/teach/images/{draft}": Route(OWNER, {"params": {"name": "a.png"}, "hex": png().hex()}),
    "POST /api/teach/packages": Route(TEACHERS, {"hex": pack(Standalone("keyed", LESSON, {})).hex()}),
    f"POST {_DRAFT}/images": body(OWNER, text=LESSON, line=1, name="a.png", alt="그림"),
    f"GET {_DRAFT}/package": Route(OWNER),
    f"GET {_DRAFT}/package/ready": Route(OWNER),
    "POST /api/teach/drafts": Route(TEACHERS, {"content": "title: 새 수업"}),
    f"GET {_DRAFT}": Route(OWNER),
    f"PUT {_DRAFT}": body(OWNER, text="title: 고침", revision=1),
    "DELETE /api/teach/drafts/{draft}": Route(OWNER),
    f"POST {_DRAFT}/upload": Route(OWNER, {"content": "title: 고침", "params": {"revision": 1}}),
    f"POST {_DRAFT}/copies": body(OWNER, text="title: 고침"),
    f"POST {_DRAFT}/difference": body(OWNER, text=LESSON),
    f"POST {_DRAFT}/compare": body(OWNER, older={}, newer={}),
    f"POST {_DRAFT}/check": body(OWNER, text=LESSON),
    f"POST {_DRAFT}/offers": body(OWNER, text=LESSON),
    f"POST {_DRAFT}/offers/phrases": body(
        OWNER, text="steps: [{id: why, ideas: {same: {label: 같아요}}}]", step="why", idea="same", phrases=["같다"]
    ),
    f"POST {_DRAFT}/offers/mistakes": body(
        OWNER, text="steps: [{id: why}]", step="why", id="other", title="착각", means=["다르다"], say="왜요?"
    ),
    f"POST {_DRAFT}/preview": body(OWNER, text=LESSON),
    f"POST {_DRAFT}/figure": body(OWNER, text=LESSON, figure="line"),
    f"POST {_DRAFT}/review": Route(OWNER),
    f"POST {_DRAFT}/publish": body(OWNER, revision=1),
    f"POST {_DRAFT}/withdraw": Route(OWNER),
    f"GET {_DRAFT}/history": Route(OWNER),
    f"POST {_DRAFT}/roll-back": body(OWNER, number=1),
    f"POST {_DRAFT}/restore": body(OWNER, revision=1, number=1),
}
