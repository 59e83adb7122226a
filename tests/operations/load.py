"""Students who keep talking through failures, as the browser does, and an audit of what was stored."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support.servers import wait_for


class Student:
    def __init__(self, url):
        self.http = httpx.Client(base_url=url, timeout=30, verify=False)
        begun = self.http.post("/api/conversations", json={"lesson": "sample"}).raise_for_status().json()
        self.path = f"/api/conversations/{begun['id']}"
        self.http.headers["Authorization"] = f"Bearer {begun['token']}"
        self.acknowledged = {}

    def send(self, text, url="", **more):
        """One try. The text is also the request id."""
        body = {"text": text, "request_id": text.encode().hex(), **more}
        response = self.http.post(f"{url}{self.path}/turns", json=body)
        if response.is_success:
            assert self.acknowledged.setdefault(text, response.json()["turn"]) == response.json()["turn"]
        return response

    def insist(self, text):
        """Send the same request until it is acknowledged. Any failure on the way must be a retryable one."""

        def attempt():
            try:
                response = self.send(text)
            except httpx.TransportError:
                return False
            assert response.is_success or response.json()["retry"], response.text
            return response.is_success

        wait_for(attempt)

    def audit(self):
        """Exactly the acknowledged turns are stored, each once and in the place that its reply named."""
        messages = self.http.get(self.path).raise_for_status().json()["messages"]
        stored = [(message["text"], message["turn"]) for message in messages if message["speaker"] == "student"]
        assert stored == sorted(self.acknowledged.items(), key=lambda pair: pair[1])
        assert [turn for _, turn in stored] == list(range(1, len(stored) + 1))


class Load:
    """Inside the block, students send turns without a pause. Leaving it audits every conversation."""

    def __init__(self, url, students=8):
        self.students = [Student(url) for _ in range(students)]
        self._stop = threading.Event()
        self._pool = ThreadPoolExecutor(students)

    def _talk(self, student):
        for number in itertools.takewhile(lambda _: not self._stop.is_set(), itertools.count()):
            student.insist(f"계산 {number}+1")

    def progress(self, turns=3):
        """Wait until every student has had more turns acknowledged."""
        goals = [len(student.acknowledged) + turns for student in self.students]

        def reached():
            for talker in self._talkers:
                if talker.done():
                    talker.result()
            return all(len(student.acknowledged) >= goal for student, goal in zip(self.students, goals, strict=True))

        wait_for(reached)

    def __enter__(self):
        self._talkers = [self._pool.submit(self._talk, student) for student in self.students]
        self.progress()
        return self

    def __exit__(self, error, *_):
        self._stop.set()
        self._pool.shutdown()
        for talker, student in zip(self._talkers, self.students, strict=True):
            if error is None:
                talker.result()
                student.audit()
            student.http.close()
