"""`cardgen build`."""

from itertools import groupby
from typing import Any

import click

from cardgen.cli.messages import harmless, say, show, shown
from cardgen.cli.running import build_options, count, finish, run_command
from cardgen.pipeline.results import KitResult

_LISTED = 24


@click.command("build")
@build_options
def command(paths: tuple[str, ...], **options: Any) -> None:
    """Build kits into files to print.

    PATH is a kit folder, one content file, or the name of a bundled kit. With none: the current folder if it holds
    kit.yaml, else every kit in ./content.

    \b
    Example:
      cardgen build light-passages --paper a4 --ink-saver
    """
    result = run_command(paths, options, write=True)
    show(result.diagnostics)
    for kit in result.kits:
        if kit.files:
            say(_summary(kit))
    failed = ", ".join(
        f"{' or '.join(kit.refused)} in {kit.name}" if kit.refused else kit.name for kit in result.kits if not kit.ok
    )
    finish(result, f"nothing was written for {harmless(failed)}")


def _summary(kit: KitResult) -> str:
    lines = [click.style(harmless(kit.name), bold=True)]
    for folder, group in groupby(sorted(kit.files, key=lambda file: file.path.parent), lambda file: file.path.parent):
        files = list(group)
        if len(files) > _LISTED:
            lines.append(f"  {harmless(shown(folder))}/  ({count(len(files), 'file')})")
        else:
            lines += [f"  {harmless(shown(f.path))}" + f"  ({count(f.pages, 'page')})" * bool(f.pages) for f in files]
    return "\n".join([*lines, *(f"  {harmless(note)}" for note in kit.notes)])
