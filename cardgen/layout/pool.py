"""The door to the workers. A build that lays nothing out starts none, and does not load the means to."""

import os
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from cardgen.layout.results import Failure

if TYPE_CHECKING:
    from concurrent.futures import Future

    from cardgen.layout.crew import Crew


class Pool:
    def __init__(self, size: int | None = None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self.size = size or min(cores, 8)
        self._crew: Crew | None = None
        self._lock = threading.Lock()
        self._closed = False

    def warm(self, count: int) -> None:
        """Start workers now, so that they import WeasyPrint while the caller reads the kit."""
        if count:
            self._hired().warm(min(count, self.size))

    def submit(self, function: str, *arguments: Any, seconds: float = 600) -> "Future[Any]":
        """Call `module:function` in a worker. The future raises Refusal or Failure."""
        return self._hired().submit(function, arguments, seconds)

    def map(self, function: str, tasks: Iterable[tuple[Any, ...]]) -> Iterator[Any]:
        """Results in order. Only a few tasks run ahead of the reader, so memory stays flat."""
        running: deque[Future[Any]] = deque()
        for arguments in tasks:
            running.append(self.submit(function, *arguments))
            if len(running) > self.size * 2:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self._crew:
            self._crew.close()

    def _hired(self) -> "Crew":
        from cardgen.layout.crew import Crew

        with self._lock:
            if self._closed:
                raise Failure("the build was stopped")
            self._crew = self._crew or Crew(self.size)
            return self._crew
