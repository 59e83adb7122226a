import pytest

from tutor.classroom import learners


@pytest.fixture
def room(either_room):
    """Here every test runs on both databases."""
    return either_room


@pytest.fixture
def student(room):
    return learners.admit(room)[0]
