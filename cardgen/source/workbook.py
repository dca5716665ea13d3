"""XLSX and ODS workbooks, with each cell as its author saw it."""

import datetime
import io
import re
import zipfile
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from cardgen.diagnostics import Place, Refusal
from cardgen.packed import DAMAGE
from cardgen.source.sheet import Row, Sheet, cell_text
from cardgen.source.survey import Notes, Survey

_DAMAGE = (*DAMAGE, CalamineError, ParseError, LookupError, OverflowError)
# A number format: what comes before the digits, the whole part, the decimals, and what comes after.
_FORMAT = re.compile(
    r"""((?:"[^"]*"|\[[^]]*]|[\\_*].|[^#0"[\\_*])*+)([#0][#0,]*)(?:\.([#0]+))?((?:"[^"]*"|[^#0?"])*+)"""
)


def read_workbook(data: bytes, file: str) -> list[Sheet]:
    try:
        notes = Survey(zipfile.ZipFile(io.BytesIO(data)), file).sheets
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = []
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                cells = book.get_sheet_by_name(about.name, load_merged_cells=False)
                values = cells.to_python(skip_empty_area=False, preserve_errors=True)
                rows = _rows(values, notes[about.name])  # type: ignore[arg-type]
                hidden, pictures = about.visible != SheetVisibleEnum.Visible, dict.fromkeys(notes[about.name].pictures)
                sheets.append(Sheet(file, about.name, rows, hidden=hidden, pictures=tuple(pictures)))
    except _DAMAGE as error:
        locked = data.startswith(b"\xd0\xcf\x11\xe0")
        cause = "has a password, or is in the old XLS format" if locked else "is damaged, or is not a workbook"
        hint = "open it in your spreadsheet program and save it as XLSX, ODS or CSV, with no password"
        raise Refusal(f"this file {cause}", Place(file), hint) from error
    return sheets


def _rows(values: list[list[object]], notes: Notes) -> dict[int, Row]:
    rows: dict[int, Row] = {}
    for number, cells in enumerate(values):
        for column, value in enumerate(cells):
            if (
                value != ""
                and (number, column) not in notes.shown
                and (text := _text(value, notes.formats.get((number, column), "")))
            ):
                rows.setdefault(number, {})[column] = text
    for (number, column), text in notes.shown.items():
        if text:
            rows.setdefault(number, {})[column] = text
    for (first, column), last in notes.merged:
        for number in range(first + 1, last + 1):
            if column not in rows.get(first, ()) or number not in rows or column in rows[number]:
                break
            rows[number][column] = rows[first][column]
    return {number: dict(sorted(rows[number].items())) for number in sorted(rows)}


def _text(value: object, code: str) -> str:
    match value:
        case str():
            return cell_text(value)
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, code)
        case CellError():
            return value.value
        case datetime.datetime():
            return value.isoformat(" ", "seconds").removesuffix(":00").removesuffix(" 00:00")
        case datetime.time():
            return value.isoformat("seconds").removesuffix(":00")
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    return str(value)


def _number(value: float, code: str) -> str:
    """Keeps a format's words, signs, leading zeros and rounding, but never writes a bare whole number as `3.0`."""
    number = Decimal(f"{value:.15g}")
    sections = code[:255].split(";")
    section = 1 if number < 0 and len(sections) > 1 else 2 if not number and len(sections) > 2 else 0
    if (over := re.fullmatch(r"(#\\? )?\?+/(\?{1,3})", sections[section])) and number.is_finite():
        share = Fraction(abs(number)).limit_denominator(10 ** len(over[2]) - 1)
        units = int(share) if over[1] else 0
        return "-" * (number < 0) + (" ".join(str(part) for part in (units, share - units) if part) or "0")
    if not (parts := _FORMAT.fullmatch(sections[section])) or not number.is_finite() or abs(number) > 10**15:
        return f"{number:f}"
    before, after = _literal(parts[1]), _literal(parts[4])
    sign = "-" if number < 0 and not re.search("[-−(]", before) else ""
    number = abs(number) * (100 if "%" in re.sub(r'"[^"]*"|\\.', "", sections[section]) else 1)
    places = min(len(parts[3] or ""), 9)
    whole, _, fraction = f"{number.quantize(Decimal(10) ** -places, ROUND_HALF_UP):f}".partition(".")
    if "#" in (parts[3] or "") or not ((before + after).strip() or fraction.strip("0")):
        fraction = fraction.rstrip("0")
    return f"{sign}{before}{whole.zfill(parts[2].count('0'))}{'.' * bool(fraction)}{fraction}{after}".strip()


def _literal(code: str) -> str:
    pieces = r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*]|\[[^]]*]|[_*].'
    return re.sub(pieces, lambda piece: piece[1] or piece[2] or piece[3] or "", code)
