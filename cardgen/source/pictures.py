"""Finds a kit's pictures by the names that people type for them."""

from contextlib import suppress
from pathlib import Path

from cardgen.diagnostics import Place, Refusal
from cardgen.files import Files

_LAST_RESORTS = (".gif", ".avif", ".heic", ".heif")
"""Where a suffix is left off, a phone's original gives way to a copy that was exported from it."""
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", *_LAST_RESORTS)
_NOT_ART = ("build", "printed", "templates", "icons")


def is_picture(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def _best(paths: list[Path]) -> list[Path]:
    return [path for path in paths if path.suffix.lower() not in _LAST_RESORTS] or paths


class Pictures:
    """Letter case is not told apart, so that a kit made on Windows builds everywhere. A suffix may be left off."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self._names: dict[Path, dict[str, list[Path]]] = {}
        self._inner: dict[Path, list[Path]] = {}

    def matching(self, folder: Path, typed: str, place: Place | None = None) -> list[Path]:
        """The file at that path from `folder` or its `art`; failing that, those in any folder just inside it."""
        name = typed.strip('"').replace("\\", "/")
        for start in (folder, folder / "art"):
            path = self.files.locate(start / name, place)
            if self.files.exists(path, place):
                return [path]
            if path != self.files.root and (found := self._names_in(path.parent).get(path.name.casefold())):
                return _best(found)[:1]
        parent, _, last = name.casefold().rpartition("/")
        inner = (child for child in self._folders(folder) if parent in ("", child.name.casefold()))
        return _best([path for child in inner for path in _best(self._names_in(child).get(last, []))[:1]])

    def namesakes(self, folder: Path, typed: str) -> list[Path]:
        """The pictures with the file name that a wrong path ends in."""
        last = typed.strip('"').replace("\\", "/").rpartition("/")[2].casefold()
        return [path for home in (folder, *self._folders(folder)) for path in self._names_in(home).get(last, ())]

    def within(self, folder: Path) -> set[Path]:
        homes = (folder, *self._folders(folder))
        return {path for home in homes for paths in self._names_in(home).values() for path in paths}

    def _folders(self, folder: Path) -> list[Path]:
        if folder not in self._inner:
            children = (child for child in self.files.listing(folder) if child.is_dir() and not child.is_symlink())
            self._inner[folder] = [c for c in children if c.name not in _NOT_ART and c.name[0] not in "._"]
        return self._inner[folder]

    def _names_in(self, folder: Path) -> dict[str, list[Path]]:
        if folder not in self._names:
            names = self._names[folder] = {}
            with suppress(Refusal):  # a folder that cannot be listed has none
                for path in self.files.listing(folder):
                    for name in (path.name, path.stem) if path.suffix.lower() in SUFFIXES else ():
                        names.setdefault(name.casefold(), []).append(path)
        return self._names[folder]
