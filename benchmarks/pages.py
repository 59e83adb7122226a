"""What a student's browser fetches: the chat page, figures as their controls move."""

import random
import re
from collections.abc import Iterator
from functools import partial
from itertools import count
from time import process_time
from typing import Any
from urllib.parse import urljoin

import httpx

from benchmarks.processes import tutor_server
from benchmarks.table import Row, ms, percentile, timed
from tutor.lessons.content import Content
from tutor.lessons.figures.drawing import draw_figure
from tutor.lessons.quantities.scope import Scope
from tutor.web.api import serialisers

MOVES = 20
_LINK = re.compile(r"""["'(]((?:/static/|\./)[\w./-]+)""")
_FORMULAS = ("{}x", "-{}|x|", "{}sin(x)", "{}x^2", "{}tanh(x)")
_TRIANGLES = """
format: 1
id: t
title: t
steps: [{id: s, ask: q, answer: 1}]
figures:
  f: {title: t, alt: t, controls: {h: {label: h, from: 1, to: 4}}, points: {%s}, plots: {draw: [{%s}]}}
"""


def rows() -> Iterator[Row]:
    yield from map(_geometry, (1, 10))
    with tutor_server() as server, server.client() as client:
        lessons = [lesson["id"] for lesson in client.get("/api/lessons").json()]
        size = max(_first_load(client, lesson) for lesson in lessons) / 1000
        yield Row("chat page, first load without the maths font", "≤ 100 kB compressed", f"{size:.0f} kB", size <= 100)
        redraws = {name: times for lesson in lessons for name, times in _redraws(client, lesson)}
        slowest = max(redraws, key=lambda name: percentile(redraws[name], 95))
        tail = percentile(redraws[slowest], 95)
        yield Row(
            f"a figure's redraw over HTTP, the slowest of {len(redraws)} with controls ({slowest})",
            "p95 < 100 ms",
            f"median {ms(percentile(redraws[slowest], 50))}, p95 {ms(tail)}",
            tail < 0.1,
        )


def fresh_rows() -> Iterator[Row]:
    """Nothing about these numbers has been computed before the first request."""
    with tutor_server() as server, server.client() as client:
        lessons = [lesson["id"] for lesson in client.get("/api/lessons").json() if lesson["has_variants"]]
        times: list[float] = []
        client.event_hooks["response"].append(lambda response: times.append(_elapsed(response)))
        for lesson in lessons:
            path, figures = _play_through(client, lesson, variant=True)
            for figure in figures:
                client.get(f"{path}/figures/{figure}")
    yield Row(
        f"first use of fresh numbers, the slowest of {len(times)} requests over {len(lessons)} lessons",
        "≤ 0.5 s",
        f"median {ms(percentile(times, 50))}, slowest {ms(max(times))}",
        max(times) <= 0.5,
    )


def _geometry(triangles: int) -> Row:
    """Each triangle has three named points, two angle marks, three marked sides and its circumcircle."""
    points, layers = [], []
    for index in range(triangles):
        x, y, (a, b, c) = 6 * (index % 4), 5 * (index // 4), (f"{name}{index}" for name in "ABC")
        points.append(f"{a}: [{x}, {y}], {b}: [{x + 4}, {y}], {c}: [{x + 4}, {y} + h]")
        layers += [f"polygon: {a}{b}{c}", f"circle: {a}{b}{c}", f"angle: {a}{b}{c}", f"angle: {b}{a}{c}, label: $x$"]
        layers += [f"segment: {a}{b}, label: 4", f"length: {b}{c}, label: <<h>>", f"segment: {c}{a}, ticks: 1"]
    scope = Scope(Content().draft(_TRIANGLES % (", ".join(points), "}, {".join(layers))))
    times = []
    for move in range(MOVES):
        start = process_time()
        serialisers.figure(draw_figure(scope, "f", {"h": str(1 + move / 10)}, ()))
        times.append(process_time() - start)
    middle = percentile(times, 50)
    return Row(f"geometry of {len(layers)} shapes under a slider, CPU", "≤ 100 ms", ms(middle), middle <= 0.1)


def _elapsed(response: httpx.Response) -> float:
    response.read()
    return response.elapsed.total_seconds()


def _play_through(client: httpx.Client, lesson: str, variant: bool = False) -> tuple[str, list[str]]:
    """Take every hint and explanation. Returns the conversation's path and the figures that were shown."""
    reply = client.post("/api/conversations", json={"lesson": lesson, "variant": variant}).json()
    path, messages, requests = f"/api/conversations/{reply['id']}", reply["messages"], count()
    while not reply["done"]:
        reply = client.post(f"{path}/turns", json={"text": "답 알려 주세요", "request_id": str(next(requests))}).json()
        messages += reply["messages"]
    return path, list(dict.fromkeys(message["figure"] for message in messages if message["figure"]))


def _first_load(client: httpx.Client, lesson: str) -> int:
    """Bytes on the wire: the page, all that it links or imports, the opening messages and their figures."""
    opening = client.post("/api/conversations", json={"lesson": lesson})
    begun = opening.json()
    waiting = [f"/lessons/{lesson}"]
    waiting += (
        f"/api/conversations/{begun['id']}/figures/{each['figure']}" for each in begun["messages"] if each["figure"]
    )
    fetched = {"": opening}
    while waiting:
        if (path := waiting.pop()) not in fetched:
            fetched[path] = client.get(path)
            waiting += (urljoin(path, link) for link in _LINK.findall(fetched[path].text))
    return sum(
        response.num_bytes_downloaded + sum(len(name + value) + 4 for name, value in response.headers.raw)
        for response in fetched.values()
    )


def _redraws(client: httpx.Client, lesson: str) -> Iterator[tuple[str, list[float]]]:
    """At the lesson's end, when every layer shows, with all controls moved to new values each time."""
    client.cookies.clear()  # One learner may not send this many requests so fast.
    path, figures = _play_through(client, lesson)
    hand = random.Random(0)
    for figure in figures:
        draw = partial(client.get, f"{path}/figures/{figure}")
        if controls := draw().json()["controls"]:
            settings = ({control["name"]: _move(control, hand) for control in controls} for _ in range(MOVES))
            yield f"{lesson}/{figure}", [timed(partial(draw, params=setting)) for setting in settings]


def _move(control: dict[str, Any], hand: random.Random) -> str:
    if control["kind"] == "formula":
        return hand.choice(_FORMULAS).format(round(hand.uniform(0.1, 2), 2)).replace("x", control["variable"])
    low, step = control["low"], control["step"]
    notches = int((control["high"] - low) / step)
    return ",".join(f"{low + hand.randint(0, notches) * step:.6g}" for _ in control["at"] or [None])
