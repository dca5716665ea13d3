"""Puts a kit's files in place: all of them once all are made, or none."""

import errno
import hashlib
import io
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Self

from filelock import FileLock

from cardgen.diagnostics import Refusal
from cardgen.export.credits import CREDITS, credits_file
from cardgen.export.job import Output
from cardgen.files import digest
from cardgen.layout.studio import Studio
from cardgen.pipeline.fingerprints import printed_pieces
from cardgen.pipeline.manifest import Listed, last_printed, manifest_bytes, read_manifest
from cardgen.pipeline.marks import MANIFEST
from cardgen.pipeline.results import Written
from cardgen.plan.records import Plan

_STAGING = ".staging"


class Delivery:
    """Files wait in a hidden folder beside their places, so that moving them in needs no room and cannot half fail."""

    def __init__(self, out: Path, plan: Plan, studio: Studio, write: bool) -> None:
        self.plan, self.studio, self.write = plan, studio, write
        self.folder = out / plan.kit.name
        self.files: Listed = {}
        # Taken before layout, while the workers are still starting.
        self._printed = printed_pieces(plan, studio) if write and not plan.folder else []
        self._stack, self._begun = ExitStack(), False

    def __enter__(self) -> Self:
        if self.folder.resolve() == self.plan.kit.files.root:
            raise Refusal(f"the output would go into the kit itself, `{self.folder}`", None, "choose another `--out`")
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def stage(self, target: str, output: Output) -> None:
        group = self._home(target) / output.group
        self._stage(str(group / output.name), output.file or output.data, str(group), output.pages)

    def withdraw(self, target: str) -> None:
        """None of its files is delivered."""
        home = f"{self._home(target)}/"
        self.files = {name: file for name, file in self.files.items() if not name.startswith(home)}

    def _home(self, target: str) -> PurePosixPath:
        plan = self.plan
        return (
            PurePosixPath(plan.folder) if plan.folder and len(plan.targets) == 1 else PurePosixPath(plan.folder, target)
        )

    def _stage(self, name: str, data: bytes | Path, group: str, pages: int = 0) -> None:
        if name in self.files:
            raise Refusal(f"two files would both be `{name}`", None, "rename one of the decks or books")
        with self._writing(), data.open("rb") if isinstance(data, Path) else io.BytesIO(data) as content:
            path = self._inside(name)
            if self.write:
                self._begin()
                path = self._inside(f"{_STAGING}/{name}")
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("wb") as staged:
                    shutil.copyfileobj(content, staged)
                content.seek(0)
            sha256 = hashlib.file_digest(content, "sha256").hexdigest()
        self.files[name] = {"group": group, "sha256": sha256, "pages": pages}

    def _begin(self) -> None:
        if self._begun:
            return
        self._begun = True
        user = os.getuid() if hasattr(os, "getuid") else ""
        self._stack.enter_context(
            FileLock(Path(tempfile.gettempdir(), f"cardgen-{user}-{digest(str(self.folder.resolve()))}.lock"))
        )
        staging = self._inside(_STAGING)
        shutil.rmtree(staging, ignore_errors=True)  # left by a build that was killed
        self._stack.callback(_remove_if_empty, self.folder)
        self._stack.callback(shutil.rmtree, staging, ignore_errors=True)
        staging.mkdir(parents=True)

    def commit(self) -> tuple[Written, ...]:
        plan, studio = self.plan, self.studio
        with self._writing():
            self._begin()
        earlier, credited = read_manifest(self.folder)
        groups, used = {file["group"] for file in self.files.values()}, studio.icons | studio.fonts
        if not plan.folder:  # the kit's credits also serve the files that earlier builds left
            credited |= {name: sorted(used.union(() if plan.whole else credited.get(name, ()))) for name in groups}
            used = used.union(*credited.values())
        if plan.sections:
            self._stage(f"{plan.folder}/{CREDITS}".lstrip("/"), credits_file(plan.kit, used), plan.folder)
        for name, text in plan.leaflets:
            self._stage(f"{plan.folder}/{name}", text.encode("utf-8", "replace"), plan.folder)
        stale = {
            name: file
            for name, file in earlier.items()
            if name not in self.files
            and (name.startswith(f"{plan.folder}/") if plan.folder else plan.whole and file["group"] in groups)
        }
        kept = {name: file for name, file in earlier.items() if name not in stale}
        with self._writing():
            printed = last_printed(plan, self._printed, self.folder)
            manifest = manifest_bytes(plan, kept | self.files, credited, studio, printed)
            Path(self.folder, _STAGING, MANIFEST).write_bytes(manifest)
            for name in self.files:  # whatever can fail is tried before anything moves
                self._inside(name).parent.mkdir(parents=True, exist_ok=True)
                if not os.access(self._inside(name).parent, os.W_OK) or self._inside(name).is_dir():
                    raise PermissionError(errno.EACCES, "it cannot be replaced", str(self._inside(name)))
            with _uninterrupted():
                for name in (*self.files, MANIFEST):
                    Path(self.folder, _STAGING, name).replace(self.folder / name)
                for name, file in stale.items():
                    self._remove(name, file["sha256"])
        return (
            *(Written(self.folder / name, file["pages"]) for name, file in self.files.items()),
            Written(self.folder / MANIFEST),
        )

    def _remove(self, name: str, sha256: str) -> None:
        """Only if it is still the file that we wrote."""
        with suppress(OSError, ValueError, Refusal):
            path = self._inside(name)
            if path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == sha256:
                path.unlink()
                for folder in PurePosixPath(name).parents[:-1]:
                    _remove_if_empty(self.folder / folder)

    def _inside(self, name: str) -> Path:
        """Refuses a path that leaves the kit's output folder, as a link that came with a stranger's kit could."""
        path, home = self.folder / name, self.folder.parent.resolve() / self.folder.name
        if not path.resolve().is_relative_to(home):
            raise Refusal(
                f"`{path}` leads out of the output folder", None, "remove the link, or choose another `--out`"
            )
        return path

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            hint = (
                "free some space"
                if error.errno == errno.ENOSPC
                else "close any program that has it open, or choose another `--out`"
            )
            where = str(error.filename2 or error.filename or self.folder).replace(f"{os.sep}{_STAGING}", "")
            raise Refusal(f"cannot write `{where}`: {error.strerror}", None, hint) from error


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C is ignored for the moment that it takes to move finished files."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
