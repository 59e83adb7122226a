"""Databases, classrooms and servers for any test."""

import shutil
from pathlib import Path

import pytest

from tests.support.postgres import Cluster
from tests.support.servers import Server

SAMPLE_CONTENT = Path(__file__).with_name("content")


@pytest.fixture(scope="session")
def postgres():
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The location of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return tmp_path / "mundap.db"
    return request.getfixturevalue("postgres").create_database()


@pytest.fixture
def sample_content(tmp_path):
    """A teacher's folder, free to edit, with the lesson `sample`. Its answers are 6, 9 and 아니요."""
    return Path(shutil.copytree(SAMPLE_CONTENT, tmp_path / "content"))


@pytest.fixture
def context(tmp_path, sample_content):
    from tutor.classroom import Classroom

    with Classroom.open(tmp_path / "classroom.db", [sample_content]) as opened:
        yield opened


@pytest.fixture
def either_context(database, sample_content):
    """A classroom on each kind of database in turn."""
    from tutor.classroom import Classroom

    with Classroom.open(database, [sample_content]) as opened:
        yield opened


@pytest.fixture
def client(context):
    from fastapi.testclient import TestClient

    from tutor.web.app import create_app

    with TestClient(create_app(context)) as opened:
        yield opened


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "mundap.db", SAMPLE_CONTENT) as running:
        yield running
