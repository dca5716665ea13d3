"""Times a book of about 20 pages and one of about 200, cold and after an edit, through the real command.

Run it with `.venv/bin/python benchmarks/books.py`. It fails if the long one takes over 12 times as long, or 300 MB.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pypdfium2

TEXT = "the party moves one square at a time and keeper reveals each room as its door opens while torches burn"
CHAPTERS = {"short": 4, "long": 48}


def write_kit(folder: Path, chapters: int) -> None:
    """Each chapter has sections, links, a footnote, a sidebar, a narrow and a wide table, and stat blocks."""
    dice = random.Random(1)

    def words(count: int) -> str:
        return " ".join(dice.choices(TEXT.split(), k=count))

    def table(columns: int, rows: int, length: int) -> str:
        lines = ["|" + "|".join(words(length) for _ in range(columns)) + "|" for _ in range(rows)]
        return "\n".join(["|Roll" * columns + "|", "|-" * columns + "|", *lines])

    text, entries = ["# The benchmark"], []
    for chapter in range(chapters):
        text += [f"## Chapter {chapter}", f"{words(60)}[^{chapter}]", f"[^{chapter}]: {words(20)}"]
        for section in range(8):
            text += [
                f"### Section {chapter}.{section}",
                words(90),
                f"{words(70)} [[Beast {dice.randrange(chapters)}a]]",
            ]
        text += [f"::: sidebar Aside\n{words(80)}\n:::", table(2, 10, 3), "### Wide", table(6, 12, 2)]
        for letter in "abc":
            entries.append({"name": f"Beast {chapter}{letter}", "art": "wolf-head", "hp": 7, "text": words(50)})
            text.append(f"![[monsters/beast-{chapter}{letter}]]")
    folder.mkdir()
    (folder / "kit.yaml").write_text("title: The benchmark\n")
    (folder / "monsters.json").write_text(json.dumps({"kind": "monster", "entries": entries}))
    (folder / "rules.md").write_text("\n\n".join(text))


def measure(folder: Path, name: str) -> tuple[float, float, float]:
    """Seconds by the clock and of the processors, and the megabytes of the largest process."""
    command = [sys.executable, "-m", "cardgen", "build", str(folder / name / "rules.md"), "--out", str(folder / "out")]
    start = time.perf_counter()
    process = subprocess.Popen([*command, "--paper", "letter"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"the {name} book did not build")
    return seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (10**6 if sys.platform == "darwin" else 10**3)


def main() -> None:
    print("| Pages | Cold, seconds | Of processors | Largest process, MB | After an edit, seconds |")
    print("|---|---|---|---|---|")
    cold = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, chapters in CHAPTERS.items():
            write_kit(folder / name, chapters)
            cold[name], busy, megabytes = measure(folder, name)
            rules = folder / name / "rules.md"
            rules.write_text(rules.read_text().replace("Section 1.1\n", "Section 1.1\n\nA new paragraph.\n"))
            edited, _, _ = measure(folder, name)
            with pypdfium2.PdfDocument(folder / "out" / name / "home" / "letter" / "rules.pdf") as pdf:
                print(f"| {len(pdf)} | {cold[name]:.1f} | {busy:.1f} | {megabytes:.0f} | {edited:.1f} |")
    if cold["long"] > 12 * cold["short"] or megabytes > 300:
        sys.exit("the long book is over the goal of 12 times the short one's time, or of 300 MB")


if __name__ == "__main__":
    main()
