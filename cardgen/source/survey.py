"""A look through a workbook's XML before calamine reads it.

calamine allocates every cell between the first and the last, and a failed allocation ends the process, so the limits
must be checked first. It also tells nothing of number formats, pictures, or formulas without a result.
"""

import re
import zipfile
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from cardgen import limits
from cardgen.diagnostics import Place, Refusal
from cardgen.source.drawings import cell_pictures, floating_pictures, open_picture
from cardgen.source.parts import Parts, attribute, local
from cardgen.source.sheet import UNCOMPUTED, Cell, Placed, Sheet, column_of, too_many_cells

_BUILT_IN_FORMATS = {
    "1": "0",
    "2": "0.00",
    "3": "0",
    "4": "0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
}
_WEB_PICTURE = re.compile(r'(?:_xlfn\.)?IMAGE\("([^"]+)"', re.IGNORECASE)
_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "table", "text")
)


@dataclass
class Notes:
    """What one sheet holds beside its values."""

    formats: dict[Cell, str] = field(default_factory=dict)
    shown: dict[Cell, str] = field(default_factory=dict)
    """Text that stands in for the cell's value. Nothing empties the cell."""
    merged: list[tuple[Cell, int]] = field(default_factory=list)
    """The first cell and the last row of cells merged downwards."""
    pictures: list[Placed] = field(default_factory=list)
    height: int = 0
    width: int = 0


class Survey:
    def __init__(self, archive: zipfile.ZipFile, file: str) -> None:
        self.parts, self.file = Parts(archive, file), file
        self.sheets: dict[str, Notes] = {}
        self.graphics: dict[str, Element] = {}
        """The styles of an ODS file that may crop or mirror a picture."""
        self.area = self.characters = 0
        self.add_text(sum(member.file_size for member in archive.infolist()))
        self.characters = 0
        if "xl/workbook.xml" in self.parts.members:
            self.excel()
        else:
            self.open_document()

    def add_text(self, characters: int) -> None:
        self.characters += characters
        if self.characters > limits.WORKBOOK_BYTES:
            message = f"unpacked, this workbook is over the limit of {limits.WORKBOOK_BYTES // 10**6} MB"
            raise Refusal(message, Place(self.file), "copy just the sheets of cards to a new workbook")

    def reach(self, name: str, row: int, column: int) -> None:
        notes = self.sheets[name]
        if row >= notes.height or column >= notes.width:
            self.area -= notes.height * notes.width
            notes.height, notes.width = max(notes.height, row + 1), max(notes.width, column + 1)
            self.area += notes.height * notes.width
            if self.area > limits.SHEET_CELLS:
                hint = "empty cells count too: if this one is a stray far from the table, delete it"
                raise too_many_cells(Sheet(self.file, name, {}).place(row, column), hint)

    def excel(self) -> None:
        links, placed = self.parts.links("xl/workbook.xml"), cell_pictures(self.parts)
        lengths = [sum(map(len, text.itertext())) for text in self.parts.named("xl/sharedstrings.xml", "si")]
        codes = {
            code.get("numFmtId"): code.get("formatCode", "") for code in self.parts.named("xl/styles.xml", "numFmt")
        }
        ids = [style.get("numFmtId", "") for styles in self.parts.named("xl/styles.xml", "cellXfs") for style in styles]
        formats = {str(style): codes.get(id) or _BUILT_IN_FORMATS.get(id) for style, id in enumerate(ids)}
        for sheet in list(self.parts.named("xl/workbook.xml", "sheet")):
            self.excel_sheet(sheet.get("name", ""), links[attribute(sheet, "id")], lengths, formats, placed)

    def excel_sheet(
        self, name: str, part: str, lengths: list[int], formats: dict[str, str | None], placed: dict[str, str]
    ) -> None:
        notes = self.sheets[name] = Notes()
        heights: dict[int, float] = {}
        row, usual_height = 0, 15.0
        for tag, element in self.parts.walk(part):
            if tag == "mergeCell":
                first, _, last = element.get("ref", "").partition(":")
                notes.merged.append((_cell(first), _cell(last or first)[0]))
            elif tag == "sheetFormatPr":
                usual_height = float(element.get("defaultRowHeight", usual_height))
            elif tag == "drawing":
                drawing = self.parts.links(part).get(attribute(element, "id"), "")
                notes.pictures += floating_pictures(self.parts, drawing, heights, usual_height)
            elif tag == "c" and (typed := element.get("r")) and len(element):
                self.reach(name, *_cell(typed))
            elif tag == "row":
                row, column = int(element.get("r", row + 1)), -1
                heights[row - 1] = float(element.get("ht", usual_height))
                for cell in element:
                    column = _cell(typed)[1] if (typed := cell.get("r")) else column + 1
                    if not len(cell):
                        continue
                    self.reach(name, row - 1, column)
                    parts = {local(inner.tag): inner.text for inner in cell}
                    if web := _WEB_PICTURE.match(parts.get("f") or ""):
                        notes.shown[row - 1, column] = web[1]
                    elif (rich := cell.get("vm", "")) in placed:
                        notes.shown[row - 1, column] = ""
                        notes.pictures.append(((row - 1, column), placed[rich]))
                    elif cell.get("t") == "s":
                        self.add_text(lengths[int(parts["v"] or 0)] if "v" in parts else 0)
                    elif "f" in parts and not parts.get("v") and (cell.get("t") != "str" or "v" not in parts):
                        notes.shown[row - 1, column] = UNCOMPUTED
                    elif code := formats.get(cell.get("s", "")):
                        notes.formats[row - 1, column] = code
                element.clear()

    def open_document(self) -> None:
        rows: list[Element] = []
        for tag, element in self.parts.walk("content.xml"):
            if tag == "s":
                self.add_text(int(element.get(f"{_TEXT}c", 1)))
            elif tag == "style" and (graphic := element.find("{*}graphic-properties")) is not None:
                self.graphics[attribute(element, "name")] = graphic
            elif tag == "table-row":
                rows.append(element)
            elif tag == "table":
                self.open_sheet(name := element.get(f"{_TABLE}name", ""), rows)
                on_page = element.iterfind(f"{_TABLE}shapes")
                self.sheets[name].pictures += [(None, found) for shapes in on_page for found in self.framed(shapes)]
                rows = []
                element.clear()

    def framed(self, element: Element) -> list[str]:
        """The pictures in it. A frame lists the same one in several formats, of which the last is the plainest."""
        names = []
        for frame in element.iterfind(".//{*}frame"):
            style = self.graphics.get(attribute(frame, "style-name"), Element("plain"))
            for image in frame.findall("{*}image")[-1:]:
                names.append(open_picture(self.parts, attribute(image, "href"), style, attribute(frame, "transform")))
        return names

    def open_sheet(self, name: str, rows: list[Element]) -> None:
        notes = self.sheets[name] = Notes()
        row = 0
        for element in rows:
            height, column = max(int(element.get(f"{_TABLE}number-rows-repeated", 1)), 1), 0
            for cell in element:
                width = max(int(cell.get(f"{_TABLE}number-columns-repeated", 1)), 1)
                if len(cell) or any(key.startswith(_OFFICE) or key.endswith("}formula") for key in cell.attrib):
                    self.reach(name, row + height - 1, column + width - 1)
                    text = "".join(words for part in cell.iterfind(f"{_TEXT}p") for words in part.itertext())
                    spaces = sum(int(space.get(f"{_TEXT}c", 1)) for space in cell.iter(f"{_TEXT}s"))
                    self.add_text((len(text) + spaces + len(cell.get(f"{_OFFICE}string-value", ""))) * height * width)
                    if shown := _open_shown(cell, text):
                        notes.shown |= {(row + y, column + x): shown for y in range(height) for x in range(width)}
                    notes.pictures += [((row, column), found) for found in self.framed(cell)]
                    if span := cell.get(f"{_TABLE}number-rows-spanned"):
                        notes.merged.append(((row, column), row + int(span) - 1))
                column += width
            row += height


def _open_shown(cell: Element, text: str) -> str:
    """A number's displayed text, where that says more than the number: `25%`, `+2`, `5 gp`, `007`."""
    kind = cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "percentage", "currency") and not re.fullmatch(r"-?(?!0\d)[\d.,\s]*|#+", text):
        return text
    return UNCOMPUTED if cell.get(f"{_TABLE}formula") and not kind and not len(cell) else ""


def _cell(typed: str) -> Cell:
    column = typed.rstrip("0123456789")
    if len(column) > 7:
        raise ValueError(typed)
    return int(typed[len(column) :]) - 1, column_of(column)
