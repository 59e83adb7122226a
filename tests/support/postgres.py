"""A throwaway PostgreSQL cluster on a free loopback port."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.servers import free_port


def find_programs():
    """The folder that holds initdb, which Debian keeps off the PATH."""
    candidates = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    return next((Path(found).resolve().parent for found in candidates if found), None)


class Cluster:
    def __init__(self):
        self._programs = find_programs()
        if self._programs is None:
            pytest.skip("PostgreSQL is not installed (no initdb)")
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="mundap-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=mundap", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def _run(self, program, *arguments, check=True):
        command = [self._programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=check, capture_output=True)

    def start(self):
        # Without fsync, a commit still outlives a crash of PostgreSQL, which is all that a test can cause.
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", settings)

    def crash(self):
        """Stop with no shutdown checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate", check=False)

    def create_database(self):
        import psycopg

        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://mundap@127.0.0.1:{self.port}/{name}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)
