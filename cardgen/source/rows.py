"""A sheet's table as entries, after the deck's own mapping."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain

from cardgen import limits
from cardgen.diagnostics import Refusal, Report, did_you_mean
from cardgen.source.asides import asides, words_over_numbers
from cardgen.source.headers import is_private, known_fields, ticks
from cardgen.source.placed import placed_art
from cardgen.source.recipe import IGNORE, Pairs, Recipe
from cardgen.source.sheet import UNCOMPUTED, Row, Sheet, letters
from cardgen.source.table import Table, find_table
from cardgen.source.tree import Mapping, Node, Rows, Scalar
from cardgen.source.yaml import TYPED_BREAK

_FAILED = re.compile(r"#(REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|N/A|SPILL!|CALC!|ERROR!)|Err:\d+")
_WHOLE = re.compile(r"[-+]?\d+\.0")
_LISTS = ("tags", "subtitle", "footer", "badge")
"""Fields in which a ticked column gives its header."""
_BREAK_HINT = "for a new line press Alt+Enter, write `<br>`, or put `replace: {'\\n': <br>}` in the deck's `source`"
_SEE = "`cardgen new DIR --from FILE` writes a deck with a `source` to edit"


def read_rows(sheet: Sheet, recipe: Recipe, report: Report) -> Rows:
    table = find_table(sheet, recipe.header)
    if recipe.header is None:
        _explain_header(table, report)
    if recipe.names:
        table = replace(table, headers={column: name.text for column, name in enumerate(recipe.names) if name.text})
    chosen = dict(_chosen(table, recipe, report))
    table = _without_asides(table, chosen, recipe, report)
    targets, mapped = _targets(table, recipe, report)
    ticked = {
        (column, key): marks
        for column, keys in targets.items()
        for key in keys
        if key in mapped and key.removeprefix("back.") in _LISTS and (marks := ticks(table.values(column), words=True))
    }
    versions = {column for column, header in table.headers.items() if "version" in header.lower()}
    swap = _replacer(recipe)
    art = placed_art(table, chosen, targets, recipe, report)
    entries, pictures = [], []
    failed: dict[int, list[Scalar]] = {}
    for number in sorted(chosen.keys() & table.rows.keys() | art.keys()):
        values: dict[str, Scalar] = {}
        for column, typed in chosen.get(number, {}).items():
            if not targets.get(column):
                continue
            cell = Scalar(
                swap(typed[:-2] if _WHOLE.fullmatch(typed) and column not in versions else typed),
                sheet.place(number, column),
            )
            if typed == UNCOMPUTED or _FAILED.fullmatch(cell.text):
                failed.setdefault(column, []).append(cell)
                continue
            if "\\n" in cell.text and not re.search(r"\.\w{3,4}$", cell.text):
                report.warn(TYPED_BREAK, cell.place, _BREAK_HINT)
            for key in targets[column] if cell.text else ():
                if (column, key) not in ticked:
                    _add(values, key, cell)
                elif typed.casefold() in ticked[column, key]:
                    _add(values, key, cell._replace(text=table.headers.get(column, letters(column))))
        if cells := [*values.values(), *art.get(number, {}).values()]:
            nodes: dict[str, Node] = dict(values)
            entries.append(Mapping(nodes, {key: value.place for key, value in values.items()}, cells[0].place))
            pictures.append(art.get(number, {}))
    for cells in failed.values():
        _report_formulas(cells, report)
    columns = {key: table.place(column) for column, keys in targets.items() for key in keys}
    columns |= {key: named.place for key, named in mapped.items()}
    return Rows(tuple(entries), tuple(pictures), columns, frozenset(mapped))


def _add(values: dict[str, Scalar], key: str, cell: Scalar) -> None:
    """Several columns may fill one field."""
    if first := values.get(key):
        name = key.removeprefix("back.")
        joint = ", " if name in _LISTS else "\n\n" if name == "text" else " "
        cell = first._replace(text=first.text + joint + cell.text)
    values[key] = cell


def _report_formulas(cells: list[Scalar], report: Report) -> None:
    """Once for a column, since a formula is filled down it."""
    first, more = cells[0], f", like {len(cells) - 1} more below it" if len(cells) > 1 else ""
    if first.text == UNCOMPUTED:
        hint = "open the workbook in a spreadsheet program and save it, which stores each result"
        report.error(f"this cell's formula was saved without its result{more}", first.place, hint)
    else:
        hints = "mend the formula or clear the cell", "if this sheet holds no cards, start its name with `_`"
        report.error(f"this cell's formula failed with `{first.text}`{more}", first.place, *hints)


def _explain_header(table: Table, report: Report) -> None:
    first, row = next(iter(table.sheet.rows.items()), (0, {}))
    if row and table.header is None:
        hint = "add a row of headers such as `name` and `text`, or name the columns in the deck's `source`"
        report.warn("this table seems to have no headers, so every row is a card", table.place(min(row)), hint, _SEE)
    elif table.header is not None and first < table.header:
        message = f"the headers are in row {table.header + 1}, so what is above them is not printed"
        hint = f"`header: {table.header + 1}` in the deck's `source` says that this is meant"
        report.warn(message, table.sheet.place(first, min(row)), hint)


def _without_asides(table: Table, chosen: dict[int, Row], recipe: Recipe, report: Report) -> Table:
    """A row that the deck leaves out by itself needs no warning."""
    found, first = asides(table), next(iter(table.rows), -1)
    for number, holds in found.items():
        if row := chosen.get(number):
            hint = "if it is a card, give it a name and some text; if not, `skip` in the deck's `source` says so"
            report.warn(f"this row holds {holds}, so it is not printed", table.sheet.place(number, min(row)), hint)
    in_doubt = recipe.header is None and first in chosen and first not in found and words_over_numbers(table) > 1
    if in_doubt and table.header is not None:
        message = "this row has words where the others have numbers, and prints as a card"
        hints = (
            "if it holds hints or units, put its first cell in brackets",
            f"if it is a card, `header: {table.header + 1}` in the deck's `source` says so",
        )
        report.warn(message, table.sheet.place(first, min(chosen[first])), *hints)
    return replace(table, rows={number: row for number, row in table.rows.items() if number not in found})


def _targets(table: Table, recipe: Recipe, report: Report) -> tuple[dict[int, list[str]], dict[str, Scalar]]:
    """The keys that each column fills, and those of them that the deck named itself."""
    named: dict[int, tuple[Scalar, ...]] = {
        column: (name,) for column, name in enumerate(recipe.names) if name.text == IGNORE or "." in name.text
    }
    for header, fields in recipe.columns:
        with report.catching():
            named[table.column(header)] = fields
    mapped = {field.text: field for fields in named.values() for field in fields if field.text not in (IGNORE, "")}
    targets: dict[int, list[str]] = {}
    taken = dict.fromkeys(mapped, 1)
    for column in table.columns:
        if column in named:
            targets[column] = [field.text for field in named[column] if field.text in mapped]
        elif is_private(table.headers.get(column, "")):
            targets[column] = []
        elif not recipe.ignore_others or (recipe.names and column in table.headers):
            key = table.headers.get(column) or _headerless(table, column, chain(mapped, table.headers.values()), report)
            taken[key] = taken.get(key, 0) + 1
            targets[column] = [key if taken[key] == 1 else f"{key} ({taken[key]})"]
    return targets, mapped


def _headerless(table: Table, column: int, keys: Iterable[str], report: Report) -> str:
    label = f"Column {letters(column)}"
    if column == table.columns[0] and "name" not in known_fields(keys):
        return "name" if all(len(value) <= 80 for value in table.values(column)) else label
    if table.header is None or not table.headers:
        return label
    if table.sheet.delimiter and column > max(table.headers):
        sign = "tab" if table.sheet.delimiter == "\t" else f"`{table.sheet.delimiter}`"
        hint = f"if a {sign} is part of a cell's text, put that cell in double quotes; if not, give the column a header"
        for number, row in table.rows.items() if column == max(table.headers) + 1 else ():
            if max(row) >= column:
                report.error(
                    "this row has more cells than there are headers", table.sheet.place(number, max(row)), hint
                )
        if table.values(column - 1) or column - 1 in table.headers:
            return label
    hint = f"give it a header, or leave it out with `columns: {{{letters(column)}: ignore}}` in the deck's `source`"
    report.warn(f"this column has no header, so it prints as `{label}`", table.place(column), hint)
    return label


def _chosen(table: Table, recipe: Recipe, report: Report) -> Iterator[tuple[int, Row]]:
    def tests(pairs: Pairs, must_occur: bool) -> Iterator[tuple[int, set[str]]]:
        for header, values in pairs:
            with report.catching():
                column = table.column(header)
                present = {value.casefold(): value for value in table.values(column)}
                for value in values if must_occur else ():
                    if value.text and value.text.casefold() not in present:
                        hint = did_you_mean(value.text, present.values()) or "check the spelling"
                        report.warn(f"no row has `{value.text}` under `{header.text}`", value.place, hint)
                yield column, {value.text.casefold() for value in values}

    where, skip = list(tests(recipe.where, True)), list(tests(recipe.skip, False))
    for number, row in table.rows.items():
        kept = all(row.get(column, "").casefold() in values for column, values in where)
        if kept and not any(row.get(column, "").casefold() in values for column, values in skip):
            yield number, row


def _replacer(recipe: Recipe) -> Callable[[str], str]:
    """Replaces in one pass, the longest code first. An emoji matches with or without its variation selector."""
    if not recipe.replace:
        return str
    swaps = {code.rstrip("\ufe0f") or code: text.replace("<br>", "\n") for code, text in recipe.replace.items()}
    codes = re.compile(f"({'|'.join(map(re.escape, sorted(swaps, key=len, reverse=True)))})\ufe0f?")
    added = 0

    def swap(code: re.Match[str]) -> str:
        nonlocal added
        if (added := added + len(swaps[code[1]])) > limits.TEXT_FILE_BYTES:
            message = f"`replace` makes more text than the limit of {limits.TEXT_FILE_BYTES // 10**6} MB"
            raise Refusal(message, recipe.file.place if recipe.file else None, "shorten the replacements")
        return swaps[code[1]]

    return lambda text: codes.sub(swap, text).strip()
