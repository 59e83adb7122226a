import pytest

from tests.support.teaching import add_teacher


@pytest.fixture
def room(either_room):
    """Here every test runs on both databases."""
    return either_room


@pytest.fixture
def colleague(room, teacher):
    return add_teacher(room, "lee")
