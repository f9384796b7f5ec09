"""Runs the real binary, one process for each command, in a folder of its own. STEWARD may name steward.exe."""
import contextlib
import json
import os
import re
import subprocess
from pathlib import Path

import pytest
import wine
from privileges import UNPRIVILEGED

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("STEWARD", ROOT / "build/test/steward")).resolve()
ON_WINDOWS = PROGRAM.suffix == ".exe"
BINARY = wine.launcher(PROGRAM) if ON_WINDOWS else PROGRAM
# The address sanitizer reserves terabytes, and makes the search for a deck more than ten times slower.
SANITIZED = b"__asan_init" in PROGRAM.read_bytes()
TIMEOUT = 1500 if SANITIZED else 300
FIXTURES = ROOT / "tests/fixtures"
CASES = FIXTURES / "cases"
SAMPLE = ("--catalog", "sample")
CASE_CATALOG = ("--catalog", CASES / "catalog.yaml")


def posix_only(reason):
    return pytest.mark.skipif(ON_WINDOWS, reason=reason)


def changed(text, old, new):
    """`text` with its first `old` replaced. An edit that no longer applies fails, instead of testing nothing."""
    assert old in text, f"{old!r} is not in the text"
    return text.replace(old, new, 1)


def with_seed(line):
    """A command line from the docs, changed so that an event which it starts is always paired the same way."""
    return line if "--seed" in line else re.sub(r"\bsteward (?=event new )", "steward --seed 7 ", line)


def log_codes(refusal):
    """Lets scripts/test check that every code of a refusal was provoked."""
    if log := os.environ.get("STEWARD_TEST_CODES"):
        with open(log, "a") as file:
            file.write("".join(code + "\n" for code in re.findall(r'"code": ?"([a-z-]+)"', refusal)))


class Steward:
    def __init__(self, folder):
        self.folder = folder
        self.launcher = []  # a command that starts the program
        self.before_start = None  # runs in each new process
        self.env = {key: value for key, value in os.environ.items() if not key.startswith("STEWARD")}
        self.env["PATH"] = f"{BINARY.parent}{os.pathsep}{self.env['PATH']}"

    def __call__(self, *words, exit=0, stdin=""):
        """Runs a command and asserts its exit code, unless that is None."""
        done = subprocess.run([*self.launcher, BINARY, *map(str, words)], cwd=self.folder, env=self.env, input=stdin,
                              capture_output=True, encoding="utf-8", timeout=TIMEOUT, preexec_fn=self.before_start)
        assert exit is None or done.returncode == exit, f"{words}: exit {done.returncode}\n{done.stdout}{done.stderr}"
        assert "unexpected failure" not in done.stderr and done.returncode >= 0, done.stderr
        if done.returncode != 0 and "--json" in words:
            log_codes(done.stdout)
        return done

    def json(self, *words, **options):
        return json.loads(self(*words, "--json", **options).stdout)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def without_privileges(self):
        self.launcher = UNPRIVILEGED

    def database_bytes(self):
        return (self.folder / "steward.db").read_bytes()


@pytest.fixture(scope="session", autouse=True)
def system():
    with wine.running(PROGRAM) if ON_WINDOWS else contextlib.nullcontext():
        yield


@pytest.fixture
def steward(tmp_path):
    return Steward(tmp_path)


@pytest.fixture
def shared():
    """Data that may not be copied into the repository."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("../shared is absent")
    return folder
