import pytest

from tests.classes.school import Course
from tests.support.teaching import add_teacher


@pytest.fixture
def course(either_room):
    """On both databases: 70% with help, 20% when shown, 0% when skipped, half when late, and two attempts."""
    return Course(either_room, add_teacher(either_room), late="50")
