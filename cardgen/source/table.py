"""Finds the table in a sheet: its row of headers, its columns and its rows."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from cardgen.diagnostics import Place, Refusal, did_you_mean
from cardgen.source.headers import known_fields, words_of
from cardgen.source.pictures import is_picture
from cardgen.source.sheet import Row, Sheet, column_of, letters
from cardgen.source.tree import Scalar


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    header: int | None
    """Its row, from 0."""
    headers: Row
    rows: dict[int, Row]
    columns: tuple[int, ...]
    """Those with a header or a value."""

    def column(self, named: Scalar) -> int:
        """A column by its header, whatever the case or spacing, or else by its letter."""
        for spell in (str, words_of):
            for column, header in self.headers.items():
                if spell(header) == spell(named.text):
                    return column
        if re.fullmatch("[A-Z]{1,3}", named.text) and column_of(named.text) <= max(self.columns, default=0):
            return column_of(named.text)
        listed = ", ".join(f"`{self.headers.get(column, letters(column))}`" for column in self.columns[:30])
        hint = did_you_mean(named.text, self.headers.values()) or f"its columns are {listed}"
        owner = f"the sheet `{self.sheet.name}`" if self.sheet.name else "the file"
        raise Refusal(f"{owner} has no column `{named.text}`", named.place, hint)

    def values(self, column: int) -> list[str]:
        return self._by_column.get(column, [])

    @cached_property
    def _by_column(self) -> dict[int, list[str]]:
        columns: dict[int, list[str]] = {}
        for row in self.rows.values():
            for column, text in row.items():
                columns.setdefault(column, []).append(text)
        return columns

    def place(self, column: int) -> Place:
        return self.sheet.place(next(iter(self.rows), 0) if self.header is None else self.header, column)


def find_table(sheet: Sheet, header: int | None = None) -> Table:
    """`header` is as in `Recipe`."""
    at = _find_header(sheet) if header is None else header - 1 if header else None
    typed = sheet.rows.get(at, {}) if at is not None else {}
    # A long table may repeat its headers.
    rows = {number: row for number, row in sheet.rows.items() if (at is None or number > at) and row != typed}
    headers = {column: " ".join(text.split()) for column, text in typed.items()}
    return Table(sheet, at, headers, rows, tuple(sorted(set(headers).union(*rows.values()))))


def _find_header(sheet: Sheet) -> int | None:
    top = dict(islice(sheet.rows.items(), 20))
    if not top:
        return None
    known = {number: len(known_fields(row.values())) for number, row in top.items()}
    widest = max(map(len, top.values()))
    # Titles and notes above the table are narrower than it is.
    first = next(number for number, row in top.items() if len(row) > min(widest / 2, 1 if known[number] else 2))
    best = max(top, key=known.__getitem__)
    if best < first and not any(map(_is_value, top[best].values())) and known[best] > known[first]:
        return best
    if known[best] > known[first] and (known[best] > 1 or (len(top[best]) > len(top[first]) or widest == 1)):
        return best if known[best] > 1 or not any(map(_is_value, top[best].values())) else first
    return first if known[first] or not any(map(_is_value, top[first].values())) else None


def _is_value(text: str) -> bool:
    """A number, a sentence or a file's name, which nobody writes as a header."""
    return len(text) > 60 or is_picture(text) or bool(re.fullmatch(r"[-+]?[\d.,]+|(\S+ ){3,}\S+[.!]", text))
