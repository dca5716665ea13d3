"""What a cover shows. The `front` macro of `cover.html` draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from markupsafe import Markup, escape

from cardgen.diagnostics import Place
from cardgen.model.labels import fill
from cardgen.model.records import Art, Kit
from cardgen.render.art import Gallery, Picture
from cardgen.render.content import markup
from cardgen.render.icons import has_icon, icon_key

_EMBLEMS = 5


@dataclass(frozen=True)
class Cover:
    title: Markup
    subtitle: Markup
    byline: Markup
    art: Picture
    emblems: tuple[str, ...] = ()
    """A row of small icons."""


def cover_of(
    kit: Kit,
    gallery: Gallery,
    *,
    title: str = "",
    subtitle: str = "",
    author: str = "",
    art: Art | None = None,
    place: Place | None = None,
) -> Cover:
    """The kit's own, but for what is given, typed at `place`. An icon from its cards stands in for art."""
    settings = kit.settings

    def place_of(key: str, given: object) -> Place:
        return (place if given else None) or settings.places.get(key) or Place(str(kit.files.root))

    icons = _icons_on_cards(kit, gallery)
    picture = gallery.find(art or settings.art or Art(next(iter(icons), "polar-star")), place_of("art", art))
    emblems = [name for name in icons if f"icon:{name}" != picture.url][:_EMBLEMS]
    version = settings.version
    if version[:1].isdigit():  # not "Second printing"
        version = fill(kit.labels["cover_version"], version=version)
    return Cover(
        escape(title or settings.title),
        markup(subtitle or settings.subtitle, gallery, place_of("subtitle", subtitle)),
        escape(" · ".join(filter(None, (author or settings.author, version)))),
        picture,
        tuple(emblems) if len(emblems) >= 3 else (),
    )


def _icons_on_cards(kit: Kit, gallery: Gallery) -> Sequence[str]:
    """The first of each deck, then the second of each, so that a few show the whole kit. Creatures come first."""
    decks = (kit.decks[name].entries for name in kit.printed if name in kit.decks)
    entries = [entry for row in zip_longest(*decks) for entry in row if entry and entry.copies]
    entries.sort(key=lambda entry: (entry.is_document, not {"character", "monster"} & {*entry.kinds}))
    names = dict.fromkeys(icon_key(entry.slots.art.source) for entry in entries if entry.slots.art)
    return [name for name in names if has_icon(name) and name not in gallery.own_icons]
