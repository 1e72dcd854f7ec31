"""The `arpent` command, which hands its arguments to Java."""

import os
import signal
import subprocess
import sys

from . import _java
from ._errors import JavaError


def main() -> None:
    try:
        if os.name == "nt":
            command = _java.command(sys.argv[1:], [])
            # Ctrl-C reaches Java too, which decides how to end.
            signal.signal(signal.SIGINT, lambda *_: None)
            sys.exit(subprocess.call(command))
        _become_java()
    except JavaError as error:
        sys.exit(f"arpent: error: {error}")


def _become_java() -> None:
    """Through the shell launchers' own script, so that the command starts Java exactly as they do."""
    java = _java.find_java()
    environment = dict(os.environ)
    # The script takes Java from JAVA_HOME or else from the PATH, where it also needs the system's tools.
    environment.pop("JAVA_HOME", None)
    environment["PATH"] = os.pathsep.join([str(java.parent), os.defpath, os.environ.get("PATH", "")])
    script = 'conf=$0; . "$conf/java.sh"; run_java "$@"'
    os.execve("/bin/sh", ["sh", "-c", script, str(_java.conf()), *_java.program(), *sys.argv[1:]], environment)


if __name__ == "__main__":
    main()
