"""A teacher's dashboard and export over HTTP, in a full database whose file the system has cached."""

from collections.abc import Iterator
from functools import partial

from benchmarks import archive
from benchmarks.processes import tutor_server
from benchmarks.table import Row, ms, side_by_side

STUDENTS = 300
TURNS = 1_000_000


def rows() -> Iterator[Row]:
    school = archive.build(STUDENTS, TURNS)
    pages = [f"/teach/assignments/{assignment}" for assignment in school.assignments]
    class_page = f"/teach/classes/{school.class_id}"
    with tutor_server(school.database) as server, archive.teacher_at(server) as client:
        *dashboards, overview, export = side_by_side(
            *(partial(client.get, path) for path in (*pages, class_page, f"{class_page}/scores.csv")), rounds=3
        )
        sheet = client.get(f"{class_page}/scores.csv")
    yield Row(
        f"dashboard for a class of {STUDENTS}, with {school.turns:,} turns stored",
        "≤ 0.5 s",
        f"the slowest assignment {ms(max(dashboards))}, all {len(pages)} on one page {ms(overview)}",
        max(*dashboards, overview) <= 0.5,
    )
    is_streamed = sheet.headers.get("transfer-encoding") == "chunked"
    assert len(sheet.text.splitlines()) == STUDENTS + 1
    yield Row(
        f"export of that class's scores in {len(pages)} assignments",
        "≤ 0.5 s, streamed",
        f"{ms(export)}, {'streamed' if is_streamed else 'sent whole'}",
        is_streamed and export <= 0.5,
    )
