"""Markdown tables in a sheet's text, set so that no word in them is broken."""

import re
from collections.abc import Callable

from markupsafe import Markup

_TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)
_ROW = re.compile(r"<tr>(.*?)</tr>", re.DOTALL)
_CELL = re.compile(r"<t[hd][^>]*>(.*?)</t[hd]>", re.DOTALL)
_SIDES = 6.0
"""A cell's padding, as sheet.css has it."""
_UNMEASURED = ('class="blank"', 'class="bar"')


def with_tables_set(html: Markup, longest_word: Callable[[str], float], room: float) -> Markup:
    """A table whose words are wider than its room becomes a labelled paragraph for each row.

    One of figures is given more rope, since they are narrower than they measure and would make no sense as prose.
    """

    def table(found: re.Match[str]) -> str:
        head, *body = (_CELL.findall(row) for row in _ROW.findall(found[0]))
        width = sum(max(map(longest_word, column)) + _SIDES for column in zip(head, *body, strict=True))
        if width <= room and not any(mark in found[0] for mark in _UNMEASURED):
            return found[0].replace("<table>", '<table class="roomy">', 1)
        figures = found[0].count('class="figures"') > len(head) * len(body) / 2
        if width * (0.85 if figures else 1) <= room or len(head) == 1 or not body:
            return found[0]
        rows = (" ".join(f"<b>{label}</b> {cell}" for label, cell in zip(head, row, strict=True)) for row in body)
        return "".join(f'<p class="record">{row}</p>' for row in rows)

    return Markup(_TABLE.sub(table, html))
