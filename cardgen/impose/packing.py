"""Lays blanks on sheets: each size as a grid, largest first, and smaller sizes in the room that is left.

Pieces that touch come before those that lie apart, such as round tokens, with a gutter between the two.
Every split runs right across the room that it divides, so a sheet always comes apart in straight cuts.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.impose.records import SLACK, Blank, Rect, Sheet, Slot
from cardgen.units import BLEED, INCH, Size

_OPEN_ROOMS = 48
"""Only the latest rooms are tried, which keeps the time linear however many sizes there are."""
_GUTTER = 1.5 * BLEED
"""With the pad of a round token, it holds all the bleed and marks of the block beside it."""


class _Grid(NamedTuple):
    cell: Size
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows


@dataclass
class _Draft:
    spare: Size
    """What a full grid of its first size leaves. Centring that grid gives all of a deck's sheets the same cuts."""
    slots: list[Slot] = field(default_factory=list)


def fits(size: Size, area: Rect) -> bool:
    return all(side <= room + SLACK for side, room in zip(sorted(size), sorted(area.size), strict=True))


def pack(blanks: Sequence[Blank], area: Rect) -> list[Sheet]:
    """Blanks of one size keep their order. Each must fit the area."""
    groups: dict[tuple[float, float, float], deque[int]] = {}
    for number, (size, pad) in enumerate(blanks):
        groups.setdefault((-pad, round(max(size), 3), round(min(size), 3)), deque()).append(number)
    drafts: list[_Draft] = []
    rooms: list[tuple[_Draft, Rect]] = []
    pad = 0.0
    for _, waiting in sorted(groups.items(), reverse=True):
        if blanks[waiting[0]].pad != pad:
            rooms = [(draft, room.grown(-_GUTTER)) for draft, room in rooms]
        size, pad = blanks[waiting[0]]
        kept = []
        for draft, room in rooms:
            grid = _best_grid(size, pad, room.grown(-pad).within(area), len(waiting))
            left = _fill(draft, room, area, grid, waiting, blanks) if waiting and grid.capacity else [room]
            kept += [(draft, rest) for rest in left]
        grid = _best_grid(size, pad, area, len(waiting))
        if waiting and not grid.capacity:
            raise ValueError(f"{size} does not fit {area.size}")
        while waiting:
            used = (count * (side + 2 * pad) - 2 * pad for count, side in zip(grid[1:], grid.cell, strict=True))
            drafts.append(draft := _Draft(Size(*(room - side for room, side in zip(area.size, used, strict=True)))))
            # A sliver beside a full grid is worth more as margin, for the marks and the label.
            least = INCH if len(waiting) >= grid.capacity else 0
            left = _fill(draft, area.grown(max(pad, BLEED, *area.size)), area, grid, waiting, blanks)
            kept += [(draft, rest) for rest in left if min(rest.within(area).size) >= least]
        rooms = kept[-_OPEN_ROOMS:]
    return [_centred(draft, area) for draft in drafts]


def _best_grid(size: Size, pad: float, room: Rect, count: int) -> _Grid:
    """Upright, unless turning the pieces fits more of them."""
    grids = (
        _Grid(cell, *(max(0, int((whole + 2 * pad + SLACK) // (side + 2 * pad))) for whole, side in sides))
        for cell in (size, size.turned)
        for sides in [zip(room.size, cell, strict=True)]
    )
    return max(grids, key=lambda grid: min(grid.capacity, count))


def _fill(
    draft: _Draft, room: Rect, area: Rect, grid: _Grid, waiting: deque[int], blanks: Sequence[Blank]
) -> list[Rect]:
    """Fills rows from the top left, and gives the rooms that are left."""
    pad, (width, height) = blanks[waiting[0]].pad, grid.cell
    left, _, _, top = room.grown(-pad).within(area)
    across, down = width + 2 * pad, height + 2 * pad
    count = min(grid.capacity, len(waiting))
    for place in range(count):
        number, (row, column) = waiting.popleft(), divmod(place, grid.columns)
        x, y = left + column * across, top - row * down
        turned = abs(blanks[number].size.width - width) > SLACK
        draft.slots.append(Slot(number, Rect(x, y - height, x + width, y), int(turned)))
    rows, rest = divmod(count, grid.columns)
    under_rows = top + pad - rows * down
    under_all = under_rows - down * bool(rest)
    rooms = [Rect(left - pad + grid.columns * across, under_rows, room.right, room.top)] * bool(rows)
    rooms += [Rect(left - pad + rest * across, under_all, room.right, under_rows if rows else room.top)] * bool(rest)
    rooms += [Rect(room.left, room.bottom, room.right, under_all)]
    return [found for found in rooms if min(found.within(area).size) >= INCH / 4 - SLACK]


def _centred(draft: _Draft, area: Rect) -> Sheet:
    right = min(draft.spare.width, area.right - max(slot.trim.right for slot in draft.slots)) / 2
    down = min(draft.spare.height, min(slot.trim.bottom for slot in draft.slots) - area.bottom) / 2
    return Sheet(tuple(slot._replace(trim=slot.trim.moved(right, -down)) for slot in draft.slots))
