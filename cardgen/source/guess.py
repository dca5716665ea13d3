"""A kit around a spreadsheet, with our guess at each sheet's mapping written out to edit."""

import re
import textwrap
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.diagnostics import Refusal, Report
from cardgen.files import Files
from cardgen.source.asides import asides, sheets_of_notes
from cardgen.source.contents import OUR_NAMES
from cardgen.source.headers import field_for, is_private, ticks
from cardgen.source.icons import bundled_icon
from cardgen.source.names import distinct, safe_name
from cardgen.source.pictures import Pictures, is_picture
from cardgen.source.recipe import IGNORE, Recipe
from cardgen.source.rows import read_rows
from cardgen.source.sheet import Row, letters
from cardgen.source.spreadsheets import parse_sheets
from cardgen.source.table import Table, find_table
from cardgen.source.writing import filled, to_yaml

_FIELDS = ("name", "subtitle", "badge", "art", "color", "text", "footer", "tags", "copies", "id", "back")
_LONG = 24
_COUNTS = re.compile(r"\b(how many|copies|quantity|qty|card count|in (the )?deck|of cards)$", re.IGNORECASE)
_REMARKS = re.compile(
    r"((design(er)?|dev(eloper)?|playtest|internal|private|my)(['’]?s)? (note|comment)s?|to[ -]?do)", re.IGNORECASE
)
_HELP = """\
# This is a guess: edit it. A column can fill name, subtitle, badge, art, color, text, footer, tags or copies;
# stats.Label or abilities.Label; or any of those after `back.`. `ignore` leaves it out.
"""
_MORE = """\
  # where: {Type: Monster}      # keep only these rows
  # url: https://docs.google.com/spreadsheets/d/…  # for `cardgen pull`
# back: {name: My Game, art: crown}  # for two-sided cards; `true` gives the theme's own
"""


def guess_kit(spreadsheet: Path, report: Report) -> dict[str, str | bytes]:
    """The spreadsheet, the pictures that it names, and a deck for each sheet."""
    path = spreadsheet.resolve()
    files = Files(path.parent)
    data = files.read_bytes(path)
    tables = [find_table(sheet) for sheet in parse_sheets(data, str(path)) if sheet.rows]
    if not tables:
        raise Refusal(f"`{spreadsheet}` has no rows", None, "add a row of headers, then a row a card")
    copy = safe_name(spreadsheet.stem) + spreadsheet.suffix.lower()
    kit: dict[str, str | bytes] = {copy: data}
    taken = {*OUR_NAMES, "kit", "readme", "license", "licence", "changelog"}
    has_headers = any(table.header is not None for table in tables)
    notes = sheets_of_notes(tables)
    for table in tables:
        sheet, trial = table.sheet, Report()
        name = distinct(safe_name((sheet.name if len(tables) > 1 else spreadsheet.stem).strip("_~$")), taken)
        read_rows(sheet, Recipe(), trial)
        is_notes = sheet.hidden or sheet.name.startswith("_") or trial.failed or (has_headers and table.header is None)
        if (is_notes or sheet.name in notes) and len(tables) > 1:
            name = f"_{name}"
            hint = f"to print it, take the `_` off the name of `{name}.yaml`"
            report.warn(f"the sheet `{sheet.name}` looks like notes, so its deck is switched off", None, hint)
        left_out = {number: table.rows[number] for number in asides(table)}
        table = replace(table, rows={number: row for number, row in table.rows.items() if number not in left_out})
        columns = _columns(table)
        for column, header in table.headers.items():
            if _REMARKS.fullmatch(header) and table.values(column):
                columns[column] = IGNORE
                hint = f"to print it, put `abilities.{header}` in place of its `ignore` in `{name}.yaml`"
                report.warn(f"the column `{header}` looks like notes, so it is switched off", None, hint)
        art = [value for column, field in columns.items() if field == "art" for value in table.values(column)]
        pictures, moved = _pictures(files, art)
        kit |= pictures
        kit[f"{name}.yaml"] = _deck(table, copy, columns, [] if pictures else art, moved, list(left_out.values()))
    return kit


def _columns(table: Table) -> dict[int, str]:
    columns: dict[int, str] = {}
    pictured = {cell[1] for cell, _ in table.sheet.pictures if cell}
    for column in table.columns:
        header, values = table.headers.get(column, ""), table.values(column)
        field = field_for(header, _FIELDS)
        if not field and (sum(map(is_picture, values)) * 2 > len(values) if values else column in pictured):
            field = "art"
        if not field and _COUNTS.search(header.rstrip("?")) and all(value.isdecimal() for value in values):
            field = "copies"
        if field == "art" and not all(value.isascii() or is_picture(value) for value in values):
            field = "badge"
        if not field or field in columns.values():
            is_long = any(len(value) > _LONG or "\n" in value or "%n" in value for value in values)
            label = header or f"Column {letters(column)}"
            field = "footer" if ticks(values, words=True) else f"{'abilities' if is_long else 'stats'}.{label}"
            field = "text" if field.lower() == "abilities.abilities" else field
        columns[column] = field if (values or header) and not is_private(header) else IGNORE
    first, values = table.columns[0], table.values(table.columns[0])
    if "name" not in columns.values() and "." in columns[first] and len(set(values)) * 2 > len(values):
        columns[first] = "name" if max(map(len, values)) <= 80 else columns[first]
    return columns


def _pictures(files: Files, names: list[str]) -> tuple[dict[str, bytes], dict[str, str]]:
    """The files by their paths, and the path of each that was named by its place on someone's computer."""
    pictures, moved, finder = {}, {}, Pictures(files)
    for name in dict.fromkeys(names):
        with Report().catching():  # The build reports one that is missing.
            is_absolute = re.match(r'"?([a-zA-Z]:)?[\\/]', name)
            found = finder.namesakes(files.root, name) if is_absolute else finder.matching(files.root, name)
            for path in (path for path in found if path.is_relative_to(files.root)):
                pictures[inside := path.relative_to(files.root).as_posix()] = files.read_bytes(path)
                if is_absolute and len(found) == 1:
                    moved[name] = inside
    return pictures, moved


def _deck(
    table: Table, file: str, columns: dict[int, str], missing_art: list[str], moved: dict[str, str], left_out: list[Row]
) -> str:
    cells = "\n".join(cell for row in table.rows.values() for cell in row.values() if not is_picture(cell))
    codes = {code: "<br>" for code in ("%n", "\\n") if code in cells}
    icons = {name: icon for name in missing_art if (icon := bundled_icon(name)) and is_picture(name)}
    is_regular = icons and all(name == f"{icons.get(name)}.png" for name in missing_art)
    codes |= {".png": ""} if is_regular else icons
    repeats = Counter(table.headers.values())
    headers = {column: header for column, header in table.headers.items() if repeats[header] == 1}
    skip: dict[str, list[str]] = {}
    for row in left_out:
        for column in [column for column, text in row.items() if text.casefold() not in _folded(table, column)][:1]:
            skip.setdefault(headers.get(column, letters(column)), []).append(row[column])
    source: dict[str, Any] = {
        "file": file,
        "sheet": table.sheet.name,
        "header": "none" if table.header is None else table.header + 1 if table.header > min(table.sheet.rows) else "",
        "columns": {headers.get(column, letters(column)): field for column, field in columns.items()},
        "skip": skip,
        "replace": codes | moved,
    }
    text = _HELP + to_yaml({"kind": "card", "source": filled(source)})
    if emoji := dict.fromkeys(re.findall("[\u2600-\u27bf\U0001f300-\U0001faff]", cells)):
        advice = f"These print as they are: {' '.join(emoji)}. "
        advice += f'For an icon, put `{next(iter(emoji))}: "{{fire}}"` under `replace`.'
        text += textwrap.indent(textwrap.fill(advice, 110), "  # ") + "\n"
    return text + "  # skip: {Status: [cut, idea]}  # leave these out\n" * (not skip) + _MORE


def _folded(table: Table, column: int) -> set[str]:
    return {value.casefold() for value in table.values(column)}
