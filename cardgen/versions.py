"""What cached work depends on besides the kit."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from cardgen.bundled import ASSETS, PACKAGE
from cardgen.files import digest


@cache
def _code() -> str:
    """Changes with our code and assets, and when any library is installed, removed or upgraded."""
    stamps = [sys.version]
    for top in (PACKAGE, ASSETS):
        for folder, folders, names in os.walk(top):
            folders[:] = sorted(set(folders) - {"__pycache__", "assets", "content", "templates"})
            stats = (os.stat(f"{folder}/{name}") for name in sorted(names))  # noqa: PTH116 - `Path` is slower
            stamps += [f"{stat.st_mtime_ns} {stat.st_size}" for stat in stats]
    for folder in sys.path:
        if folder.endswith(("site-packages", "dist-packages")):
            with suppress(OSError):
                stamps += sorted(name for name in os.listdir(folder) if name.endswith("-info"))  # noqa: PTH208
    return digest(*stamps)


def cache_salt(folder: Path) -> str:
    """Part of every key. It names this very folder, so that nothing is believed from a cache that came with a kit."""
    return digest(_code(), str(folder.resolve()), str(folder.stat().st_ino))
