"""A spreadsheet's rows as entries: each column goes to a field, or else prints under its own header."""

import re
from collections.abc import Iterator
from typing import Any

from cardgen.diagnostics import Place, Report, did_you_mean
from cardgen.model.fields import Invalid
from cardgen.model.kinds import Kind
from cardgen.model.validate import read_value
from cardgen.source.headers import field_for, ticks, words_of
from cardgen.source.tree import Mapping, Node, Rows, Scalar, Sequence
from cardgen.units import CREATURE_SIZES

_LONG_CELL = 40
_TIMES = re.compile(r"[xX×] ?(\d+)|(\d+) ?[xX×]")
_MAIN_PARTS = {"art": "image", "back": "text"}
_UNPRINTED = ("id", "size", "color", "overflow")
"""Fields that print no words, so a column goes to one only if its cells fit."""


def row_trees(rows: Rows, kind: Kind, report: Report) -> Iterator[Mapping]:
    columns: dict[str, list[Scalar]] = {header: [] for header in rows.columns}
    for row in rows.entries:
        for header, cell in _cells(row):
            columns[header].append(cell)
    paths = _paths(rows, columns, kind, report)
    marks: dict[str, set[str]] = {}
    for header, cells in columns.items():
        if header not in paths and (ticked := ticks(cell.text for cell in cells)):
            marks[header] = ticked
        elif header not in paths:
            long = any(len(cell.text) > _LONG_CELL or "\n" in cell.text.strip() for cell in cells)
            paths[header] = ("abilities" if long else "stats", header)
    for row, pictures in zip(rows.entries, rows.pictures, strict=True):
        fields: dict[str, Any] = {}
        marked = []
        for header, cell in _cells(row):
            if header in marks:
                if cell.text.strip().casefold() in marks[header]:
                    marked.append(Scalar(header, cell.place))
            elif path := paths[header]:
                if path == ("copies",) and (times := _TIMES.fullmatch(cell.text)):
                    cell = cell._replace(text=times[1] or times[2])
                _put(fields, path, cell)
        for side, picture in pictures.items():
            _put(fields, tuple(side.split(".")), picture)
        if marked:
            _add_marks(fields, marked)
        yield _tree(fields, row.place)


def _cells(row: Mapping) -> Iterator[tuple[str, Scalar]]:
    return ((header, cell) for header, cell in row.values.items() if isinstance(cell, Scalar) and cell.text.strip())


def _add_marks(fields: dict[str, Any], marked: list[Scalar]) -> None:
    """The headers of a row's marked columns are its tags, and print in its footer."""
    for key, joiner in (("tags", ", "), ("footer", " · ")):
        parts = [fields[key], *marked] if isinstance(fields.get(key), Scalar) else marked
        fields[key] = Scalar(joiner.join(part.text for part in parts), parts[0].place)


def _paths(rows: Rows, columns: dict[str, list[Scalar]], kind: Kind, report: Report) -> dict[str, tuple[str, ...]]:
    """Where each column that is a field goes. A mapped column that names no field goes nowhere."""
    fields = kind.record.fields
    paths: dict[str, tuple[str, ...]] = {}
    for header in (header for header in columns if header in rows.mapped):
        side, rest = (("back",), header[5:]) if header.startswith("back.") else ((), header)
        name, _, key = rest.partition(".")
        paths[header] = (*side, name, key) if key else (*side, name)
        if name not in fields and rest not in ("kind", "back"):
            hint = did_you_mean(name, fields) or f"to print it as it is, map it to `stats.{name}`"
            report.error(f"`{kind.name}` has no field `{name}`", rows.columns.get(header), hint)
            paths[header] = ()
    flat = [name for name, field in fields.items() if field.shape.type not in ("mapping", "table", "record")]
    meant = {h: field_for(h, [*flat, "back"]) for h in columns if h not in paths and columns[h]}
    exact = [h for h, name in meant.items() if name and "".join(words_of(h)) == "".join(words_of(name))]
    for header in [*exact, *meant]:
        if (found := meant[header]) and header not in paths:
            path = tuple(found.split("."))
            if path[-1] == "size" and kind.form == "card" and columns[header][0].text.lower() in CREATURE_SIZES:
                path = (*path[:-1], "creature_size")
            if path[-1] in fields and path not in paths.values() and _fits(kind, path[-1], columns[header]):
                paths[header] = (*path, header) if path[-1] == "abilities" else path
    return paths


def _fits(kind: Kind, name: str, cells: list[Scalar]) -> bool:
    if name == "id":
        return len({cell.text for cell in cells}) == len(cells)
    if name not in _UNPRINTED:
        return True
    right = 0
    for cell in (distinct := {cell.text: cell for cell in cells[:200]}).values():
        try:
            read_value(kind.record.fields[name], cell)
            right += 1
        except Invalid:
            pass
    return right * 2 >= len(distinct)


def _put(fields: dict[str, Any], path: tuple[str, ...], cell: Node) -> None:
    for step in path[:-1]:
        if not isinstance(fields.setdefault(step, {}), dict):
            # A column gave the whole field and another a part of it: the first becomes its main part.
            fields[step] = {_MAIN_PARTS.get(step, ""): fields[step]}
        fields = fields[step]
    if isinstance(fields.get(path[-1]), dict):
        fields[path[-1]][_MAIN_PARTS.get(path[-1], "")] = cell
    else:
        fields[path[-1]] = cell


def _tree(fields: dict[str, Any], place: Place) -> Mapping:
    values: dict[str, Node] = {}
    for key, value in fields.items():
        if key == "abilities" and isinstance(value, dict):
            parts = [{"name": Scalar(name, cell.place), "text": cell} for name, cell in value.items()]
            values[key] = Sequence(tuple(_tree(part, part["text"].place) for part in parts), place)
        else:
            values[key] = _tree(value, place) if isinstance(value, dict) else value
    return Mapping(values, {key: node.place for key, node in values.items()}, place)
