import pytest

from tutor.classroom import Classroom, learners


@pytest.fixture
def room(database, sample_content):
    """Here every test runs on both databases."""
    with Classroom.open(database, [sample_content]) as opened:
        yield opened


@pytest.fixture
def student(room):
    return learners.admit(room)[0]
