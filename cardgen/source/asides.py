"""What in a spreadsheet is no card: hints under the headers, totals at the foot, and sheets of notes."""

import re

from cardgen.source.headers import field_for, known_fields, words_of
from cardgen.source.table import Table

_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")
_TOTAL = re.compile(r"(grand )?(totals?|sum|summe|gesamt|somme|suma)( cards)? ?:?", re.IGNORECASE)
_HINT = re.compile(
    r"[(\[<].*[)\]>]|(e\.? ?g\.|max\.? \d|up to \d).*|.*\d ?(chars|characters|letters)|text|string|str|int|integer"
    r"|number|required|optional|units?:?|-+",
    re.IGNORECASE,
)


def asides(table: Table) -> dict[int, str]:
    """What each such row holds, by its number."""
    found = {}
    if table.headers and len(table.rows) > 1 and _starts_with_hints(table):
        found[next(iter(table.rows))] = "hints or units"
    if _ends_with_totals(table):
        found[next(reversed(table.rows))] = "totals"
    return found


def sheets_of_notes(tables: list[Table]) -> set[str]:
    """The names of those that have one column and no header that we know, where another sheet has one."""
    unknown = [table for table in tables if not known_fields(table.headers.values())]
    return {table.sheet.name for table in unknown if len(table.columns) == 1 and len(unknown) < len(tables)}


def words_over_numbers(table: Table) -> int:
    """In how many columns of numbers the first row has a word instead; 0 if it has a number in any."""
    first = next(iter(table.rows.values()), {})
    count = 0
    for column, text in first.items():
        below = table.values(column)[1:]
        if below and sum(bool(_NUMBER.fullmatch(value)) for value in below) * 3 >= len(below) * 2:
            if _NUMBER.fullmatch(text):
                return 0
            count += bool(_HINT.fullmatch(text.strip("-")) or re.search(r"[^\W\d]{2}|[%#$€£]", text))
    return count


def _starts_with_hints(table: Table) -> bool:
    """A card may cost `X` or have `varies` hit points, so the row must also lack a card's name."""
    first = next(iter(table.rows.values()))
    named = next((at for at, header in table.headers.items() if field_for(header, ["name"])), table.columns[0])
    name = first.get(named, "")
    if not name:
        return bool(words_over_numbers(table)) and len(table.values(named)) * 2 >= len(table.rows)
    if _HINT.fullmatch(name) and not any(map(_HINT.fullmatch, table.values(named)[1:])):
        return bool(words_over_numbers(table)) or (len(first) > 1 and all(map(_HINT.fullmatch, first.values())))
    describes_name = {"name", "title"} & set(words_of(name)) and name[1:].islower()
    return bool(describes_name and words_over_numbers(table))


def _ends_with_totals(table: Table) -> bool:
    """Designers sum the counts under the table. As a card, that row would double the deck."""
    *above, last = table.rows or (0,)
    sums = {column: float(text) for column, text in table.rows.get(last, {}).items() if _NUMBER.fullmatch(text)}
    words = [text for column, text in table.rows.get(last, {}).items() if column not in sums]
    if len(above) < 2 or not sums or not all(map(_TOTAL.fullmatch, words)):
        return False
    # With no label, only the arithmetic tells it from a card with no name.
    for column, total in () if words else sums.items():
        if abs(sum(float(text) for text in table.values(column) if _NUMBER.fullmatch(text)) - 2 * total) > 1e-6:
            return False
    return bool(words) or not all(map(_NUMBER.fullmatch, table.rows[above[-1]].values()))
