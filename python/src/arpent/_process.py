"""The one Java process, and the calls that wait for it. `org.arpent.cli.pipe` describes what goes through the pipes.

Callers never touch a pipe: one thread writes requests, one reads answers and one reads Java's messages. So no pipe can
fill up for good, and a KeyboardInterrupt cannot cut a request in two.
"""

import atexit
import contextlib
import itertools
import os
import queue
import struct
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from io import FileIO
from pathlib import Path
from typing import IO, Any, NamedTuple

from . import _java
from ._errors import DocumentError, JavaError

_HEADER = struct.Struct(">cqii")
_ANSWER = b"\x1e"
_READY = b"0"
_RETRIES = 3
_FD_FOLDER = Path("/dev/fd")


class Request(NamedTuple):
    settings: bytes
    """The command and its options, as JSON."""
    kind: bytes
    """How the body gives the document: T as a text, J as JSON or F as a path."""
    body: bytes
    position: int = -1
    """Its place in a stream, if it is in one."""


class Call:
    """A request that has been sent."""

    __slots__ = ("alone", "answer", "done", "id", "lost", "process", "request")

    def __init__(self, request: Request) -> None:
        self.request = request
        self.answer = b""
        self.lost = False
        self.alone = False
        """Whether it was the only call that the process held when it crashed."""
        self.done = threading.Lock()
        self.done.acquire()
        self.process = _shared.process()
        self.id = self.process.new_id()
        self.process.send(self)

    def result(self) -> bytes:
        """Waits for the answer.

        If Java ends first, the request is sent again, since another may have been the cause. Only one call at a time
        does so, and a call is blamed once it has ended a second Java by itself.
        """
        self._wait()
        if not self.lost:
            return self.answer
        call = self
        with _shared.retrying:
            for _ in range(_RETRIES):
                call.process.require_started()
                call = Call(self.request)
                call._wait()
                if not call.lost:
                    return call.answer
                if call.alone:
                    break
        call.process.require_started()
        raise DocumentError(f"Java ended while it worked on this document: {call.process.last_words()}")

    def cancel(self) -> None:
        self.process.cancel(self)

    def _wait(self) -> None:
        try:
            # On Windows, Ctrl-C cannot end a wait that has no time limit.
            while not self.done.acquire(timeout=0.25):
                pass
        except BaseException:
            self.cancel()
            self.process.stop_if_idle()
            raise


class Process:
    """A running `arpent pipe`."""

    def __init__(self) -> None:
        self.new_id = itertools.count(1).__next__
        self.ended = False
        self._stopped = False
        self._ready = False
        self._waiting: dict[int, Call] = {}
        self._outbox: queue.SimpleQueue[tuple[int, Request | None] | None] = queue.SimpleQueue()
        self._messages: deque[str] = deque(maxlen=12)
        self._pipes: list[IO[bytes]] = []
        try:
            self._start()
        except BaseException:
            self._outbox.put(None)
            raise

    def _start(self) -> None:
        with contextlib.ExitStack() as only_for_java:
            # Where it can, Java answers on a pipe of its own, since its logs and agents write to standard output.
            answers, end = os.pipe()
            self._pipes.append(FileIO(answers))
            only_for_java.callback(os.close, end)
            path = _FD_FOLDER / str(end)
            apart = os.name == "posix" and path.exists()
            log, log_end = os.pipe()
            self._pipes.append(FileIO(log))
            only_for_java.callback(os.close, log_end)
            command = _java.command(["pipe", str(path)] if apart else ["pipe"], _java.frugal_options())
            try:
                self._java = subprocess.Popen(
                    command,
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=log_end if apart else end,
                    stderr=log_end,
                    pass_fds=[end] if apart else [],
                    env=_java.environment(),
                    **_out_of_reach_of_ctrl_c(),
                )
            except OSError as error:
                raise JavaError(f"{command[0]} does not start: {error}") from None
        assert self._java.stdin is not None
        self._pipes.append(self._java.stdin)
        _spawn(self._write, self._java.stdin)
        self._logger = _spawn(self._read_messages, self._pipes[1])
        _spawn(self._read_answers, self._pipes[0])

    @property
    def pid(self) -> int:
        return self._java.pid

    def send(self, call: Call) -> None:
        self._waiting[call.id] = call
        self._outbox.put((call.id, call.request))
        if self.ended:
            self._lose_calls()

    def cancel(self, call: Call) -> None:
        if self._waiting.pop(call.id, None):
            self._outbox.put((call.id, None))

    def stop_if_idle(self) -> None:
        """Frees the processors at once, even from work that cannot be interrupted."""
        if not self._waiting:
            self.stop()

    def stop(self) -> None:
        """Java ends when its input does."""
        self._stopped = self.ended = True
        self._outbox.put(None)

    def join(self) -> None:
        try:
            self._java.wait(timeout=5)
        except subprocess.TimeoutExpired:
            self._java.kill()
            self._java.wait()

    def disown(self) -> None:
        """In a forked child, which has none of the threads and must not keep the parent's Java alive."""
        self._java.returncode = 0
        self._stopped = self.ended = True
        for pipe in self._pipes:
            pipe.close()
        self._lose_calls()

    def require_started(self) -> None:
        if not self._ready and not self._stopped:
            raise JavaError(f"Java did not start: {self.last_words()}")

    def last_words(self) -> str:
        status = self._java.returncode or 0
        ending = f"it was killed by signal {-status}" if status < 0 else f"its exit status was {status}"
        return "\n".join([ending, *self._messages])

    def _write(self, pipe: IO[bytes]) -> None:
        settings = b""
        with contextlib.suppress(OSError), pipe:
            while True:
                items = [self._outbox.get()]
                while not self._outbox.empty():
                    items.append(self._outbox.get())
                frames = []
                for item in items:
                    if item is None:
                        return
                    number, request = item
                    if request is None:
                        frames.append(_HEADER.pack(b"C", number, -1, 0))
                        continue
                    if request.settings != settings:
                        settings = request.settings
                        frames += _HEADER.pack(b"S", 0, -1, len(settings)), settings
                    frames += _HEADER.pack(request.kind, number, request.position, len(request.body)), request.body
                rest = memoryview(b"".join(frames))
                while rest:
                    rest = rest[pipe.write(rest) :]

    def _read_answers(self, pipe: IO[bytes]) -> None:
        try:
            for line in _lines(pipe):
                noise, marked, rest = line.partition(_ANSWER)
                if noise:
                    self._tell(noise)
                number, _, answer = rest.partition(b" ")
                if number == _READY:
                    self._ready = True
                elif marked and (call := self._waiting.pop(int(number), None)):
                    call.answer = answer
                    call.done.release()
        finally:
            self._outbox.put(None)
            self.join()
            self._logger.join(timeout=1)
            self.ended = True
            self._lose_calls()

    def _lose_calls(self) -> None:
        alone = len(self._waiting) == 1 and not self._stopped
        for number in list(self._waiting):
            if call := self._waiting.pop(number, None):
                call.lost, call.alone = True, alone
                call.done.release()

    def _read_messages(self, pipe: IO[bytes]) -> None:
        for line in _lines(pipe):
            self._tell(line)

    def _tell(self, line: bytes) -> None:
        """Passes on a download's progress and the like through `sys.stderr`, which a notebook shows."""
        message = line.decode(errors="replace").rstrip()
        if message and not message.startswith(("Picked up ", "NOTE: Picked up ")):
            self._messages.append(message)
            with contextlib.suppress(OSError, ValueError, AttributeError):
                sys.stderr.write(message + "\n")
                sys.stderr.flush()


def _out_of_reach_of_ctrl_c() -> dict[str, Any]:
    """Ctrl-C at the terminal is for Python alone, which knows whether other threads still wait."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP}
    # A session does the same, but on Linux it also escapes the parent's share of the processors.
    return {"process_group": 0} if sys.version_info >= (3, 11) else {"start_new_session": True}


def _spawn(work: Callable[[IO[bytes]], None], pipe: IO[bytes]) -> threading.Thread:
    thread = threading.Thread(target=work, args=[pipe], name=f"arpent{work.__name__}", daemon=True)
    thread.start()
    return thread


def _lines(pipe: IO[bytes]) -> Iterator[bytes]:
    """The whole lines of a pipe, which it then closes. A buffered reader has a lock, which a fork could leave held."""
    begun: list[bytes] = []
    with pipe:
        while block := pipe.read(1 << 16):
            *whole, rest = block.split(b"\n")
            if whole:
                whole[0] = b"".join([*begun, whole[0]])
                begun.clear()
                yield from whole
            begun.append(rest)


class _Shared:
    """What the threads of one Python process share."""

    def __init__(self) -> None:
        self.current: Process | None = None
        self.start_afresh()

    def start_afresh(self) -> None:
        inherited, self.current = self.current, None
        self._owner = os.getpid()
        self._starting = threading.RLock()
        self.retrying = threading.RLock()
        if inherited:
            inherited.disown()

    def process(self) -> Process:
        self._notice_fork()
        with self._starting:
            if self.current is None or self.current.ended:
                self.current = Process()
            return self.current

    def close(self) -> None:
        self._notice_fork()
        with self._starting:
            process, self.current = self.current, None
        if process:
            process.stop()
            process.join()

    def _notice_fork(self) -> None:
        """A server written in C may fork without running Python's hooks."""
        if self._owner != os.getpid():
            self.start_afresh()


_shared = _Shared()


def close() -> None:
    """Ends the Java process, which frees its memory. The next call starts another."""
    _shared.close()


atexit.register(close)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_shared.start_afresh)
