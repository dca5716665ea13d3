"""A worker process. It runs the functions that its parent names, and ends when its input closes."""

import ctypes.util
import gc
import os
import pickle
import re
import signal
import sys
import threading
import warnings
from contextlib import suppress
from functools import cache
from importlib import import_module
from queue import SimpleQueue
from typing import Any

from cardgen import limits, system
from cardgen.diagnostics import Refusal
from cardgen.layout.watchdog import Overtime, watchdog

_FOREIGN = re.compile(r"^lib|-\d$")


def _listen(tasks: "SimpleQueue[Any]") -> None:
    """In a thread, so that a worker in the middle of a long task still ends with its parent."""
    with suppress(EOFError, pickle.UnpicklingError), os.fdopen(os.dup(0), "rb") as parent:
        while True:
            tasks.put(pickle.load(parent))
    os._exit(0)


def _load_weasyprint() -> Refusal | None:
    system.find_homebrew_libraries()
    programs = os.environ.get("PATH", "")
    if sys.platform == "linux":
        # For each name that a library has on another system, ctypes would run ldconfig, and then gcc and ld.
        find = ctypes.util.find_library
        ctypes.util.find_library = lambda name: None if _FOREIGN.search(name) else find(name)
        os.environ["PATH"] = ""
    try:
        with warnings.catch_warnings(action="ignore"):  # that Fontconfig has no fonts is by design
            import_module("weasyprint")
        return None
    except OSError:
        pass
    finally:
        os.environ["PATH"] = programs
    return Refusal("Pango, the library that sets text, is not installed", None, f"run: {system.pango_fix()}")


@cache
def _ready_for_layout() -> Refusal | None:
    """A worker that only draws finished pages never pays for this."""
    gc.disable()
    broken = _load_weasyprint()
    if not broken:
        import_module("cardgen.layout.faces")
    gc.freeze()
    gc.enable()
    return broken


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # already lower
            resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKER_BYTES, limits.WORKER_BYTES))
    gc.set_threshold(300_000, 10, 10)  # layout makes many objects that all live until its page is done
    tasks: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(tasks,), daemon=True).start()

    def bark(overtime: Overtime) -> None:
        pickle.dump(overtime, replies)
        replies.flush()
        os._exit(1)

    threading.Thread(target=watchdog.run, args=(bark,), daemon=True).start()
    if "warm" in sys.argv:
        _ready_for_layout()
    while True:
        name, arguments, seconds = tasks.get()
        module, _, function = name.partition(":")
        broken = _ready_for_layout() if module.startswith("cardgen.layout.") else None
        watchdog.start(seconds)
        try:
            reply = broken or getattr(import_module(module), function)(*arguments)
        except Refusal as refusal:
            reply = refusal
        except OSError as error:  # reads go through Files, so this is WeasyPrint's copy of a font
            reply = Refusal(f"cannot write a temporary file: {error.strerror}", None, "free some space")
        except Exception as error:
            if os.environ.get("CARDGEN_DEBUG"):
                sys.excepthook(*sys.exc_info())
            reply = RuntimeError(
                "it needs too much memory" if isinstance(error, MemoryError) else f"{type(error).__name__}: {error}"
            )
        watchdog.stop()
        pickle.dump(reply, replies, pickle.HIGHEST_PROTOCOL)
        replies.flush()
        gc.collect(0)  # now, when nearly all is dead, it costs least
