import pytest

from tutor.store import open_database


@pytest.fixture
def db(database):
    with open_database(database) as opened:
        yield opened
