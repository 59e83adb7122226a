"""Generated requests against our own API never cause a 500. MUNDAP_EXAMPLES makes a longer run."""

import os

import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.operations.load import Student
from tests.support.servers import Server

EXAMPLES = int(os.environ.get("MUNDAP_EXAMPLES", 15))


def exercise(operation, student):
    cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode])

    @settings(max_examples=EXAMPLES, derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
    @given(cases, st.booleans())
    def check(case, as_student):
        if as_student:
            case.headers["Authorization"] = f"Bearer {student.http.cookies['mundap']}"
            real = {"id": student.path.rpartition("/")[2], "figure": "line"}
            case.path_parameters.update({name: value for name, value in real.items() if name in case.path_parameters})
        case.call_and_validate(checks=[not_a_server_error, status_code_conformance, response_schema_conformance])

    check()


def test_no_request_causes_a_server_error(database, sample_content):
    with Server(database, sample_content) as server:
        for operation in schemathesis.openapi.from_url(f"{server.url}/openapi.json").get_all_operations():
            student = Student(server.url)
            student.insist("6")
            exercise(operation.ok(), student)
        assert "request_failed" not in server.log()
