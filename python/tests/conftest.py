"""The tests run the checkout's jars, or the class path in ARPENT_CLASSPATH."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

# Each Java here is short-lived, and would spend most of its time compiling.
os.environ["JAVA_OPTS"] = "-XX:TieredStopAtLevel=1"
os.environ["PYTHONPATH"] = str(ROOT / "python/src")


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def python():
    """Runs a new Python with these arguments, and these variables added to its environment."""

    def run(*arguments, check=True, **variables):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            env=os.environ | variables,
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def command(python):
    """The lines of JSON that a command writes."""
    return lambda *arguments: [
        json.loads(line) for line in python("-m", "arpent", *arguments, "--to", "json").stdout.splitlines()
    ]


@pytest.fixture(scope="session")
def story():
    return (ROOT / "examples/story.txt").read_text(encoding="utf-8")
