import pytest

from tests.support.teaching import add_teacher
from tutor.classroom import Classroom


@pytest.fixture
def room(database, sample_content):
    """Here every test runs on both databases."""
    with Classroom.open(database, [sample_content]) as opened:
        yield opened


@pytest.fixture
def colleague(room, teacher):
    return add_teacher(room, "lee")
