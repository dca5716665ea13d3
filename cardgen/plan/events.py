"""The packs of an event's table: what each seat and the referee get, each game in its own theme."""

from dataclasses import dataclass

from cardgen.model.events import Seat, Table
from cardgen.model.games import Pack
from cardgen.model.records import Book, Kit
from cardgen.plan.forms import printed_entries
from cardgen.plan.kit import look_of
from cardgen.plan.records import Item, Look
from cardgen.request import Request


@dataclass(frozen=True)
class Reading:
    kit: Kit
    book: Book
    look: Look
    copies: int


@dataclass(frozen=True)
class Bundle:
    """All that one person is handed."""

    seat: Seat | None
    """None for the referee."""
    cut_outs: tuple[Item, ...]
    pages: tuple[Item | Reading, ...]


def seat_bundles(table: Table, look: Look, paper_name: str) -> list[Bundle]:
    """`look` is the event's, whose switches every game takes."""
    return [_bundle(table, seat, seat.pack, look, paper_name) for seat in table.seats]


def referee_bundle(table: Table, look: Look, paper_name: str) -> Bundle:
    return _bundle(table, None, table.game.referee, look, paper_name)


def _bundle(table: Table, seat: Seat | None, pack: Pack, event: Look, paper_name: str) -> Bundle:
    cut_outs: list[Item] = []
    pages: list[Item | Reading] = []
    for share in pack:
        what = share.what
        # A map lies in the middle of the table, so every seat reads it.
        readers = table.seats if not isinstance(what, Book) and what.form == "map" else (seat,) if seat else ()
        large_print = event.large_print or any(reader.large_print for reader in readers)
        look = look_of(share.kit, Request(ink_saver=event.ink_saver, large_print=large_print))
        if isinstance(what, Book):
            pages.append(Reading(share.kit, what, look, share.copies))
        elif what.form == "page":
            pages.append(Item(share.kit, what, look, share.copies))
        else:
            pieces = printed_entries(share.kit, what, look, (paper_name,))
            # A piece with a count of its own, such as the referee's copy of a map, keeps it.
            cut_outs += [
                Item(share.kit, piece, look, share.copies if piece.copies == what.copies else piece.copies)
                for piece in pieces
            ]
    return Bundle(seat, tuple(cut_outs), tuple(pages))
