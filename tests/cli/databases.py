"""What the tests of durability share: commands that run in the background or short of room, and a database's rows."""
import os
import resource
import signal
import sqlite3
import subprocess
from contextlib import closing

from conftest import BINARY, ON_WINDOWS

KILLS = int(os.environ.get("STEWARD_KILLS", 200))
CLOCK_COLUMNS = {"time", "time_up"}


def launch(steward, *words):
    return subprocess.Popen([BINARY, *map(str, words)], cwd=steward.folder, env=steward.env,
                            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def without_room(steward, limit, *words):
    """Runs a command that can write no further into any file than `limit`."""
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
        if ON_WINDOWS:
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)  # Windows has no such signal

    return subprocess.run([BINARY, *map(str, words)], cwd=steward.folder, env=steward.env, capture_output=True,
                          stdin=subprocess.DEVNULL, text=True, preexec_fn=limit_files)


def contents(path):
    """Every row of every table. Of a time of day, it says only whether there is one."""
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = lambda cursor, row: [
            cell is None if column[0] in CLOCK_COLUMNS else cell for column, cell in zip(cursor.description, row)]
        tables = database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        return {name: database.execute(f"SELECT * FROM {name}").fetchall() for name, in tables}
