"""Where the pictures in an Excel workbook lie: over the cells, or placed in them."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen.packed import WHOLE, Framing
from cardgen.source.parts import Parts, attribute, local
from cardgen.source.sheet import Cell, Placed

_EMU = 12_700
"""To a point."""
_QUARTER = 5_400_000
"""Of a turn."""


def floating_pictures(parts: Parts, drawing: str, heights: dict[int, float], usual: float) -> Iterator[Placed]:
    """`heights` are those of the rows that state one."""
    links = parts.links(drawing)
    for anchor in parts.named(drawing, "twoCellAnchor", "oneCellAnchor", "absoluteAnchor"):
        for shape in (element for element in anchor.iter() if local(element.tag) in ("pic", "sp")):
            for blip in shape.iterfind(".//{*}blip"):
                part = links.get(attribute(blip, "embed"), "")
                yield _cell(anchor, heights, usual), parts.picture(part, _framing(shape))


def _framing(shape: Element) -> Framing:
    """A crop that reaches past the picture adds only empty room, which is left off."""
    crop, turn = (next((e.attrib for e in shape.iterfind(f".//{{*}}{tag}")), {}) for tag in ("srcRect", "xfrm"))
    typed = (crop.get(side, "0") for side in "ltrb")
    cuts = (float(cut[:-1]) * WHOLE / 100 if cut.endswith("%") else int(cut) for cut in typed)
    left, top, right, bottom = (round(min(max(0, cut), WHOLE - 1)) for cut in cuts)
    across, down = (turn.get(key) in ("1", "true") for key in ("flipH", "flipV"))
    quarters = int(turn.get("rot", 0)) % (4 * _QUARTER) / _QUARTER
    is_tilted = abs(quarters - round(quarters)) > 0.02
    return Framing(left, top, right, bottom, across != down, (round(quarters) + 2 * down) % 4, is_tilted)


def _cell(anchor: Element, heights: dict[int, float], usual: float) -> Cell | None:
    """That of its top left corner; or the next, if a hand that placed it there let it stick up a little."""
    if anchor.find("{*}from") is None:
        return None
    row, column, down = (int(anchor.findtext(f"{{*}}from/{{*}}{name}") or 0) for name in ("row", "col", "rowOff"))
    height = heights.get(row, usual) * _EMU
    size = anchor.find("{*}ext")
    hangs = int(anchor.findtext("{*}to/{*}row") or 0) > row if size is None else down + int(size.get("cy", 0)) > height
    return row + (hangs and down > height / 2), column


def cell_pictures(parts: Parts) -> dict[str, str]:
    """By a cell's `vm`, the picture of "Place in Cell", which four tables lead to. Other rich values are left out."""
    links = parts.links("xl/richdata/richvaluerel.xml")
    names = [
        parts.picture(links.get(attribute(link, "id"), ""))
        for link in parts.named("xl/richdata/richvaluerel.xml", "rel")
    ]
    shapes = [[key.get("n") for key in shape] for shape in parts.named("xl/richdata/rdrichvaluestructure.xml", "s")]
    pictures = {}
    for number, value in enumerate(parts.named("xl/richdata/rdrichvalue.xml", "rv")):
        fields = dict(zip(shapes[int(value.get("s", 0))], (v.text for v in value if local(v.tag) == "v"), strict=False))
        if link := fields.get("_rvRel:LocalImageIdentifier"):
            pictures[str(number)] = names[int(link)]
    values = dict(enumerate(block.get("i") for block in parts.named("xl/metadata.xml", "rvb")))
    records = (record for table in parts.named("xl/metadata.xml", "valueMetadata") for record in table.iterfind("*/*"))
    rich = {str(number): values.get(int(record.get("v", 0))) for number, record in enumerate(records, 1)}
    return {vm: pictures[value] for vm, value in rich.items() if value in pictures}
