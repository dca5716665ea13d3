import random

import pytest
from workbooks import ods, xlsx, zipped

from cardgen import limits
from cardgen.diagnostics import Report
from cardgen.source.headers import field_for
from cardgen.source.kit import KitPath, read_kit
from cardgen.source.tree import plain

ROWS = [["Name", "Qty", "Text", "Weight"], ["Épée", 3, "Cuts,\ndeep", 1.5], ["Rope", 1, "", 10]]
CARDS = [
    {"Name": "Épée", "Qty": "3", "Text": "Cuts,\ndeep", "Weight": "1.5"},
    {"Name": "Rope", "Qty": "1", "Weight": "10"},
]
CLEAN = 'Name,Qty,Text,Weight\nÉpée,3,"Cuts,\ndeep",1.5\nRope,1,,10\n'


@pytest.fixture
def read(tmp_path):
    def read(name, data, source=None):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        if source is not None:
            (tmp_path / "deck.yaml").write_text(f"source:\n  file: {name}\n  {source}")
        report = Report()
        decks = read_kit(KitPath("kit", tmp_path), report, {}).decks
        return {deck.name: [plain(row) for row in deck.rows.entries] for deck in decks}, list(report)

    return read


SAVED = {
    "clean.csv": CLEAN,
    "semicolons.csv": 'Name;Qty;Text;Weight\r\nÉpée;3;"Cuts,\r\ndeep";1,5\r\n;;;\r\nRope;1;;10\r\n'.encode("cp1252"),
    "unicode.tsv": 'Name\tQty\tText\tWeight\nÉpée\t3\t"Cuts,\ndeep"\t1.5\nRope\t1\t\t10'.encode("utf-16"),
    "stated.csv": 'sep=|\nName|Qty|Text|Weight\nÉpée|3|"Cuts,\ndeep"|1.5\nRope|1||10',
    "padded.csv": '\ufeff\n,Name , Qty,Text,Weight,,\n,Épée, 3.0, "Cuts,\ndeep",1.5\n,Rope,1.0,,10,,',
    "repeated.csv": CLEAN.replace("Rope", "Name,Qty,Text,Weight\nRope"),
    "fenced.csv": f"```csv\n{CLEAN}```\n",
    "book.xlsx": xlsx({"Sheet1": [[], *ROWS], "Sheet2": [], "_notes": [["x"]]}),
    "book.ods": ods({"Sheet1": ROWS}),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_same_cards(read, name):
    assert read(name, SAVED[name]) == ({name.partition(".")[0]: CARDS}, [])


@pytest.mark.parametrize(
    ("text", "cell"),
    [(f"My deck, second draft\n\n{CLEAN}", "A1"), (f"{CLEAN}Total,4,,\n", "A4"), (f"{CLEAN},4,,\n", "B4")],
)
def test_titles_and_totals_are_left_out_but_not_in_silence(read, text, cell):
    decks, (found,) = read("a.csv", text)
    assert (decks["a"], found.severity, found.place.cell) == (CARDS, "warning", cell)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Name,Text,Text,,Z\nA,b,c,d,e", [{"Name": "A", "Text": "b", "Text (2)": "c", "Column D": "d", "Z": "e"}]),
        ("Rome;-753\nParis;52", [{"name": "Rome", "Column B": "-753"}, {"name": "Paris", "Column B": "52"}]),
        ("Name;Cost\nA;1,500", [{"Name": "A", "Cost": "1,500"}]),
        ("Text\nStop; go\nLeft; right", [{"Text": "Stop; go"}, {"Text": "Left; right"}]),
        ('Name\tText\nA\t"Run," she said', [{"Name": "A", "Text": '"Run," she said'}]),
        ("Word,Clue\nTitle,A name", [{"Word": "Title", "Clue": "A name"}]),
    ],
)
def test_no_cell_is_dropped(read, text, cards):
    assert read("a.csv", text)[0] == {"a": cards}


FAR = '<sheetData><row r="1"><c r="A1"><v>1</v></c></row>'
FAR += '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
REPEATED = (
    '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="9999" {}/>'
    "</table:table-row>"
)
HEADED = '<sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>Name</t></is></c></row><row r="2">{}</row></sheetData>'
REFUSED = [
    ("a.csv", "Name,Text\nA,Cuts, deep\nB,c", "more cells", "C2"),
    ("a.csv", 'Name,Text\nA,"Cuts\nB,c', "opens with a quote", "2:1"),
    ("a.csv", "<!DOCTYPE html><title>Sign in</title>", "web page", "1:1"),
    ("a.xlsx", xlsx({"S": FAR}), "limit of 1,000,000", "S!XFD1048576"),
    ("a.ods", ods({"S": REPEATED.format('office:value-type="float" office:value="1"')}), "limit", "1000000"),
    ("a.xlsx", xlsx({"S": HEADED.format('<c r="A2"><f>1+1</f><v/></c>')}), "without its result", "S!A2"),
    ("a.xlsx", xlsx({"S": HEADED.format('<c r="A2" t="e"><v>#REF!</v></c>')}), "#REF!", "S!A2"),
    ("a.xlsx", xlsx({"S": HEADED.format('<c t="s"><v>0</v></c>' * 3000)}, strings=["x" * 10**5]), "200 MB", "xlsx"),
    ("a.xlsx", b"\xd0\xcf\x11\xe0", "password", "xlsx"),
    ("a.xlsx", zipped({"a.txt": ""}), "not a workbook", "xlsx"),
]


@pytest.mark.parametrize(("name", "data", "cause", "place"), REFUSED, ids=[case[2] for case in REFUSED])
def test_a_refusal_names_the_cause_and_the_place(read, name, data, cause, place):
    _, (found,) = read(name, data)
    assert found.severity == "error" and cause in found.message and str(found.place).endswith(place)


def test_the_unpacked_size_is_checked_before_unpacking(read, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 10**6)
    assert "unpacked" in read("a.xlsx", zipped({"xl/workbook.xml": " " * 2 * 10**6}))[1][0].message


def test_a_damaged_workbook_never_raises(read):
    dice = random.Random(1)
    for _ in range(100):
        data = bytearray(SAVED["book.xlsx"])
        data[dice.randrange(len(data))] ^= 0xFF
        decks, found = read("a.xlsx", bytes(data))
        assert found or decks == {"a": CARDS}


def test_numbers_look_as_they_do_in_the_sheet(read):
    shown = {
        (0.25, "0%"): "25%",
        (2, "+0;-0;+0"): "+2",
        (-2, "+0;-0;+0"): "-2",
        (7, "000"): "007",
        (5, '0" gp"'): "5 gp",
        (1 / 3, "0.00"): "0.33",
        (3, "0.0"): "3",
        (4.5, "[$€-407]#,##0.00"): "€4.50",
        (0.1 + 0.2, "General"): "0.3",
        (0.25, "# ?/?"): "1/4",
        (-2.5, "# ??/??"): "-2 1/2",
        (45000, "yyyy-mm-dd"): "2023-03-15",
    }
    book = xlsx({"S": [["Name", "N"], *(["A", cell] for cell in shown)]}, [code for _, code in shown])
    assert [card["N"] for card in read("a.xlsx", book)[0]["a"]] == list(shown.values())


def test_a_sheet_of_notes_does_not_pass_for_cards_in_silence(read):
    decks, (found,) = read("a.xlsx", xlsx({"Cards": ROWS, "About": [["Exported by a tool"], ["Second draft"]]}))
    assert (list(decks), found.severity, found.place.cell) == (["Cards", "About"], "warning", "About!A1")


def test_a_cell_merged_downwards_fills_its_rows(read):
    rows = "".join(f'<row r="{n}"><c r="A{n}"><v>{n}</v></c>{"<c><v>7</v></c>" * (n == 1)}</row>' for n in (1, 2, 3))
    book = xlsx({"S": f'<sheetData>{rows}</sheetData><mergeCells><mergeCell ref="B1:B2"/></mergeCells>'})
    assert [card.get("Cost") for card in read("a.xlsx", book, "columns: [Name, Cost]")[0]["deck"]] == ["7", "7", None]


def test_each_sheet_is_a_deck_with_a_safe_name(read):
    names = ["../up", "Credits", "CON", "a?b", "a|b", "secret"]
    decks, (hidden,) = read("a.xlsx", xlsx(dict.fromkeys(names, ROWS), hidden=["secret"]))
    assert list(decks) == ["up", "Credits-2", "CON-deck", "a-b", "a-b-2"]
    assert "`secret` is hidden" in hidden.message


def test_a_mapping(read):
    rows = [
        ["Type", "Card", "One", "Two", "Year", "Rare", "Notes"],
        ["Item", "A", "x%ny", "🔥\ufe0f", 1800, "x", "n"],
        ["Rule", "B"],
        ["item", "C", "", "", 0],
    ]
    source = """sheet: cards
  columns: {card: name, One: text, Two: text, E: back.name, Rare: tags}
  others: ignore
  where: {Type: [Item]}
  skip: {Year: 0}
  replace:
    %n: <br>
    🔥: {fire}""".replace("%n", '"%n"')
    card = {"name": "A", "text": "x\ny\n\n{fire}", "back.name": "1800", "tags": "Rare"}
    assert read("a.xlsx", xlsx({"Other": ROWS, "Cards": rows}), source) == ({"deck": [card]}, [])


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        ("sheet: Crads", "`Cards`"),
        ("columns: {Wieght: badge}", "`Weight`"),
        ("colums: {}", "`columns`"),
        ("header: top", "`none`"),
    ],
)
def test_a_slip_in_a_mapping_is_shown_at_its_line(read, source, hint):
    found = read("a.xlsx", xlsx({"Cards": ROWS}), source)[1][0]
    assert found.place.line == 3 and hint in found.hints[0]


@pytest.mark.parametrize(
    ("header", "field"),
    [
        *(
            (" TITLE ", "name"),
            ("num_cards", "copies"),
            ("Quantité", "copies"),
            ("Beschreibung", "text"),
            ("Título", "name"),
        ),
        *(
            ("Back Text", "back.text"),
            ("back.title", "back.name"),
            ("Texte verso", "back.text"),
            ("CastingTime", "casting_time"),
        ),
        *(("Count", "count"), ("Rarity", None), ("Name+", None), ("", None)),
    ],
)
def test_headers(header, field):
    assert field_for(header, ["name", "text", "copies", "back", "casting_time", "count"]) == field


TABLE = "Name,Cost,Weight\n{}\nAxe,3,2\nRope,1,10\n"


@pytest.mark.parametrize("row", [",gp,kg", "(short),(gp),", "text,number,number", "The card's name,coins,%"])
def test_a_row_of_hints_under_the_headers_is_no_card(read, row):
    decks, [warning] = read("a.csv", TABLE.format(row))
    assert [card["Name"] for card in decks["a"]] == ["Axe", "Rope"]
    assert (warning.message, warning.place.line) == ("this row holds hints or units, so it is not printed", 2)


@pytest.mark.parametrize("row", ["Mimic,X,X", "Mimic,varies,3", "Rules,-,-", "[Blank],1,1", "Name of the Rose,free,"])
def test_an_odd_first_card_is_still_a_card(read, row):
    decks, found = read("a.csv", TABLE.format(row))
    assert (len(decks["a"]), found) == (3, [])


def test_a_row_that_may_be_either_prints_and_asks(read):
    decks, [warning] = read("a.csv", TABLE.format("Mimic,varies,heavy"))
    assert len(decks["a"]) == 3 and "prints as a card" in warning.message
    assert read("a.csv", TABLE.format("Mimic,varies,heavy"), "header: 1")[1] == []
