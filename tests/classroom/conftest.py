import pytest

from tutor.classroom.accounts import learners


@pytest.fixture
def context(either_context):
    """Here every test runs on both databases."""
    return either_context


@pytest.fixture
def student(context):
    return learners.create(context)[0]
