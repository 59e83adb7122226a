"""Grades a message on a lesson of one step."""

import json
from functools import cache

from tutor.grading import judge
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import Scope


@cache
def scope_of(step):
    return Scope(Content().draft(f"format: 1\nid: one\ntitle: 한 질문\nsteps: [{step}]"))


def verdict(step, text):
    scope = scope_of(json.dumps({"id": "only", "ask": "답은 무엇일까요?", **step}, ensure_ascii=False))
    return judge(scope, scope.bundle.lesson.by_id["only"], text).verdict
