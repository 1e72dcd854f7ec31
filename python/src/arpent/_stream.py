"""Keeps Java's threads busy with many documents, and gives their results in order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from ._errors import DocumentError
from ._options import Document, Settings, request
from ._process import Call

T = TypeVar("T")

_PROCESSORS = os.cpu_count() or 1
# Short texts are sent many at a time, which spares wake-ups. Long ones are bounded by their size, but for one to keep
# each thread busy.
_MOST_AHEAD = 64 * _PROCESSORS
_MOST_BYTES = 1 << 22


class Stream(Iterator[T], Generic[T]):
    """The results of many documents, in their order. It reads a bounded way ahead, and serves one thread at a time.

    A bad document raises a `DocumentError` in its turn, after which iteration can go on; see `keep_going`. Work that is
    under way is cancelled when the stream is closed, interrupted or dropped.
    """

    def __init__(self, documents: Iterable[Document], settings: Settings, read: Callable[[bytes], T]) -> None:
        self._ahead: deque[Call | DocumentError] = deque()
        self._documents: Iterator[Document] | None = iter(documents)
        self._settings = settings
        self._read = read
        self._bytes = 0
        self._index = -1
        self._source_failure: Exception | None = None

    def __next__(self) -> T:
        outcome = self._next_outcome()
        if isinstance(outcome, DocumentError):
            raise outcome
        return outcome

    def keep_going(self) -> Iterator[T | DocumentError]:
        """Gives each bad document's error in the place of its result, instead of raising it."""
        while True:
            try:
                outcome = self._next_outcome()
            except StopIteration:
                return
            yield outcome

    def close(self) -> None:
        """Cancels the work that is under way, and ends the stream."""
        self._close(interrupted=False)

    def __del__(self) -> None:
        self.close()

    def _next_outcome(self) -> T | DocumentError:
        try:
            self._send_more()
            if not self._ahead:
                raise self._source_failure or StopIteration
            self._index += 1
            outcome = self._await(self._ahead.popleft())
        except Warning:
            raise  # The user has made warnings errors, and this one concerns one document.
        except BaseException as error:
            self._close(interrupted=not isinstance(error, Exception))
            raise
        if isinstance(outcome, DocumentError):
            outcome.index = self._index
            outcome.args = (f"document {self._index}: {outcome}",)
        return outcome

    def _await(self, call: Call | DocumentError) -> T | DocumentError:
        if isinstance(call, DocumentError):
            return call
        self._bytes -= len(call.request.body)
        try:
            return self._read(call.result())
        except DocumentError as error:
            return error

    def _close(self, interrupted: bool) -> None:
        self._documents = self._source_failure = None
        calls = [call for call in self._ahead if isinstance(call, Call)]
        self._ahead.clear()
        # The last first, so that a thread that comes free does not begin one that is about to be cancelled.
        for call in reversed(calls):
            call.cancel()
        if calls and interrupted:
            calls[-1].process.stop_if_idle()

    def _send_more(self) -> None:
        ahead = self._ahead
        if len(ahead) > _MOST_AHEAD // 2:
            return
        while self._documents is not None and self._has_room():
            # After a crash, the lost documents are first tried one by one, to find the one that caused it.
            if ahead and isinstance(ahead[0], Call) and ahead[0].lost:
                return
            try:
                document = next(self._documents)
            except Exception as error:  # noqa: BLE001
                # The source's own failure waits for its turn, so that the results before it are not lost.
                self._documents = None
                self._source_failure = None if isinstance(error, StopIteration) else error
                return
            try:
                call = Call(request(self._settings, document, self._index + 1 + len(ahead)))
            except DocumentError as error:
                ahead.append(error)
            else:
                ahead.append(call)
                self._bytes += len(call.request.body)

    def _has_room(self) -> bool:
        count = len(self._ahead)
        return count <= _PROCESSORS or (count < _MOST_AHEAD and self._bytes < _MOST_BYTES)
