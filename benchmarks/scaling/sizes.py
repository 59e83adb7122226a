"""For each thing that can grow, the features that it could slow."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import chain, count

from benchmarks import archive
from benchmarks.processes import mundap, new_database
from benchmarks.scaling.bench import Bench, Feature, answers, begin, content_folder, lesson_text, say, type_in
from benchmarks.students import labelled
from tutor import equivalent
from tutor.authoring.check import check_text
from tutor.classroom import Classroom
from tutor.classroom.accounts import teachers
from tutor.dialogue import Turn, respond, start
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import scope_for

_QUESTION = ".message.current"


def message_length(bench: Bench, characters: int) -> Iterator[Feature]:
    """A step's test messages run together, and one long formula."""
    texts = {place: (" ".join(found) * 10)[:characters] for place, found in labelled().items()}
    scopes = {bundle.lesson.id: scope_for(bundle) for bundle in Content().bundles()}
    turns: dict[bool, list[partial[Turn]]] = {True: [], False: []}
    for (lesson, step), text in texts.items():
        scope = scopes[lesson]
        is_maths = scope.bundle.lesson.by_id[step].kind == "maths"
        turns[is_maths].append(partial(respond, scope, start(scope, at=step).state, text))
    yield "Python, a turn at each maths step", "linear", lambda: [turn() for turn in turns[True]]
    yield "Python, a turn at each prose step", "linear", lambda: [turn() for turn in turns[False]]
    formula = " + ".join(f"{k % 9 + 1}.25x^2" for k in range(characters // 10))
    yield "Python, `equivalent`", "linear", partial(equivalent, "x^2", formula)
    lines = [json.dumps({"lesson": lesson, "step": step, "text": text}) for (lesson, step), text in texts.items()]
    yield "CLI, `grade`", "linear", partial(mundap, "grade", lines=lines)

    client = bench.client(bench.server(None, "--content", content_folder({"multiples": lesson_text(100)})))
    conversation = begin(client, "multiples")
    yield "HTTP, a turn", "linear", partial(say, client, conversation, formula)
    preview = f"/api/conversations/{conversation}/preview"
    yield "HTTP, a formula's preview", "linear", partial(client.post, preview, json={"text": formula})
    page, load = bench.page(client, f"/conversations/{begin(client, 'multiples')}", _QUESTION)
    load()
    yield "browser, a turn", "linear", partial(type_in, page, formula)


def lesson_length(bench: Bench, steps: int) -> Iterator[Feature]:
    """Each use of a draft gets a new comment in it, so that nothing is remembered from the use before."""
    text = lesson_text(steps)
    drafts = (f"{text}# {number}\n" for number in count())
    yield "Python, loading", "linear", lambda: Content().draft(next(drafts))
    yield "Python, checking", "linear", lambda: check_text(next(drafts))
    scope = scope_for(Content().draft(text))
    state = start(scope).state
    for answer in answers(steps - 2):
        state = respond(scope, state, answer).state
    yield "Python, 100 turns near the end", "flat", lambda: [respond(scope, state, "1") for _ in range(100)]
    folder, database = content_folder({"multiples": text}), new_database()
    yield "CLI, `check`", "linear", partial(mundap, "check", folder)
    chat = partial(mundap, "chat", "multiples", "--content", folder, lines=answers(steps))
    yield "CLI, the whole lesson in `chat`", "linear", lambda: chat("--database", new_database())

    with Classroom.open(database) as context:
        teachers.add(context, name="선생님", **archive.LOGIN)
    server = bench.server(database, "--content", folder)
    client = bench.stack.enter_context(archive.teacher_at(server))
    conversation = begin(client, "multiples")
    for answer in answers(steps - 2):
        say(client, conversation, answer)
    yield "HTTP, a turn near the end, with every step's progress", "linear", partial(say, client, conversation, "다시")
    draft = client.post("/api/teach/drafts", content=lesson_text(steps, "draft")).json()["id"]
    path = f"/api/teach/drafts/{draft}"
    yield "HTTP, the studio's check", "linear", lambda: client.post(f"{path}/check", json={"text": next(drafts)})
    said = {"said": answers(steps)[:10]}
    yield "HTTP, its preview", "linear", lambda: client.post(f"{path}/preview", json={"text": next(drafts), **said})
    yield "HTTP, its review before publishing", "linear", partial(client.post, f"{path}/review")
    yield "browser, the editor", "linear", bench.page(client, f"/teach/studio/{draft}", _QUESTION)[1]


def course_length(bench: Bench, lessons: int) -> Iterator[Feature]:
    """A teacher's lessons beside the shipped ones, and a student who has begun each of them."""
    texts = {f"lesson-{number}": lesson_text(12, f"lesson-{number}") for number in range(lessons)}
    folder, database = content_folder(texts), new_database()
    client = bench.client(bench.server(database, "--content", folder))
    for lesson in texts:
        say(client, begin(client, lesson), "6")
    chat = partial(mundap, "chat", "--content", folder, "--database", database)
    yield "CLI, `check`", "linear", partial(mundap, "check", folder)
    yield "CLI, the list in `chat`", "linear", chat
    yield "CLI, one lesson in `chat`", "flat", partial(chat, "lesson-0")
    yield "HTTP, beginning a lesson", "flat", partial(begin, client, "lesson-0")
    for path in ("/api/lessons", "/api/me", "/api/me/export", "/me", "/lessons/lesson-0"):
        yield f"HTTP, {path}", "linear", partial(client.get, path)
    yield "browser, the home page", "linear", bench.page(client, "/", "main")[1]


def transcript_length(bench: Bench, turns: int) -> Iterator[Feature]:
    """Three in four turns use the calculator."""
    folder, database = content_folder({"multiples": lesson_text(120)}), new_database()
    lines = list(chain.from_iterable(("= 1/3", "= 루트 2", "= 2^5", answer) for answer in answers(turns // 4)))
    chat = partial(mundap, "chat", "multiples", "--content", folder, "--database", database)
    chat(lines=lines)
    yield "CLI, resuming and `/기록`", "linear", partial(chat, lines=["/기록"])
    client = bench.client(bench.server(database, "--content", folder))
    conversation = begin(client, "multiples")
    for line in lines:
        say(client, conversation, line)
    page_path = f"/conversations/{conversation}"
    yield "HTTP, a turn", "flat", partial(say, client, conversation, "다시")
    yield "HTTP, the transcript", "linear", partial(client.get, f"/api{page_path}")
    yield "HTTP, /api/me", "flat", partial(client.get, "/api/me")
    yield "HTTP, /api/me/export", "linear", partial(client.get, "/api/me/export")
    page, load = bench.page(client, page_path, _QUESTION)
    yield "browser, resuming", "linear", load
    yield "browser, a turn", "flat", partial(type_in, page, "다시")
    yield "browser, the page to print", "linear", bench.page(client, f"{page_path}/transcript", ".message")[1]


def class_size(bench: Bench, students: int) -> Iterator[Feature]:
    school = archive.build(students)
    backup = partial(mundap, "backup", "--database", school.database)
    yield "CLI, `backup`", "linear", lambda: backup(new_database())
    backup(saved := new_database())
    yield "CLI, `restore`", "linear", lambda: mundap("restore", saved, "--database", new_database())
    server = bench.server(school.database)
    student, teacher = bench.client(server), bench.stack.enter_context(archive.teacher_at(server))
    student.cookies["mundap"] = school.cookie
    for path in ("/", "/classes", "/me"):
        yield f"HTTP, a student's {path}", "flat", partial(student.get, path)
    dashboard, group = f"/teach/assignments/{school.assignments[0]}", f"/teach/classes/{school.class_id}"
    draft = teacher.post("/teach/studio", data={"lesson": next(iter(labelled()))[0]}).headers["location"].split("/")[-1]
    yield "HTTP, the teacher's classes", "flat", partial(teacher.get, "/teach")
    yield "HTTP, the class's scores", "linear", partial(teacher.get, group)
    yield "HTTP, their export", "linear", partial(teacher.get, f"{group}/scores.csv")
    yield "HTTP, a dashboard", "linear", partial(teacher.get, dashboard)
    yield "HTTP, its export", "linear", partial(teacher.get, f"{dashboard}/scores.csv")
    yield "HTTP, the inbox", "linear", partial(teacher.get, "/teach/inbox")
    yield "HTTP, replaying answers on a draft", "linear", partial(teacher.post, f"/api/teach/drafts/{draft}/review")
    yield "browser, a dashboard", "linear", bench.page(teacher, dashboard, "main")[1]
