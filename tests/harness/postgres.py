"""A PostgreSQL server of the tests' own, in a temporary folder and on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest

# The server refuses to run as root, which CI is.
USER = "postgres" if os.geteuid() == 0 else None

# Starting PostgreSQL as another user forks, and under traffic gRPC's fork handlers can crash the
# child. Every child here goes straight to exec, so it does not need them.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"

    def run(self, program, *arguments):
        debian = [str(path) for path in sorted(Path("/usr/lib/postgresql").glob("*/bin"))]
        found = shutil.which(program, path=os.pathsep.join([*debian[::-1], os.environ["PATH"]]))
        if found is None:
            pytest.fail(f"{program} was not found. Install PostgreSQL.", pytrace=False)
        command = [found, "-D", self.folder, *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, cwd=self.folder, user=USER)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off"
        self.run("pg_ctl", "start", "--wait", "-l", f"{self.folder}/log", "-o", options)

    def stop(self, mode="fast"):
        self.run("pg_ctl", "stop", "--wait", "-m", mode)

    @contextmanager
    def frozen(self):
        """Every process of this server is stopped, while the kernel keeps its connections open."""
        first = psutil.Process(int(Path(self.folder, "postmaster.pid").read_text().split()[0]))
        first.suspend()
        while first.status() != psutil.STATUS_STOPPED:  # Until then it may start another.
            os.sched_yield()
        others = first.children()
        try:
            for process in others:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in (*others, first):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def empty_database(self):
        """A URL whose tables are apart from all others. A schema is quicker than a database."""
        schema = f"t{uuid.uuid4().hex}"
        with psycopg.connect(self.url) as connection:
            connection.execute(f"CREATE SCHEMA {schema}")
        return f"{self.url}?options=-csearch_path%3D{schema}"


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory(prefix="stillcart-postgres-") as folder:
        if USER:
            shutil.chown(folder, USER)
        server = Postgres(folder)
        server.run(
            "initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )
        server.start()
        try:
            yield server
        finally:
            server.stop("immediate")
