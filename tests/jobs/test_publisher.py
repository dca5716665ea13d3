"""The publisher's job, with the files and command of docs/publisher.md and the thinnest book that the vendor binds."""

import re
import shlex
import zipfile
from pathlib import Path

from inks import boxes, most_ink, plates, structure
from kits import cardgen, pages, text
from PIL import Image

GUIDE = (Path(__file__).parents[2] / "docs" / "publisher.md").read_text("utf-8")
SETTINGS, KIND, CLASSES, SHEET, TEMPLATE = re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)
[BUILD] = map(shlex.split, re.findall(r"(?m)^cardgen (.+)", GUIDE))
SPELLS = "kind: tide-spell\nentries:\n  - {name: Undertow, art: vortex, level: 1, dice: %d, copies: 2}\n"
FILES = {
    "kit.yaml": SETTINGS,
    "kinds/tide-spell.yaml": KIND,
    "class-sheet.yaml": SHEET,
    "spells.yaml": SPELLS % 2,
    "bestiary.yaml": "kind: monster\nentries: [{name: Mud Hag, art: witch-face, hp: 9}]",
    "classes.yaml": CLASSES,
    "text/coast.md": "".join(f"# Shore {number} {{.page}}\n\nBeware the [[Mud Hag]].\n\n" for number in range(15)),
    "text/creatures.md": "# Creatures {.page}\n\nYou have {=classes/tidecaller.salt} salt.\n\n"
    "![[classes]]\n\n![[spells|list]]\n\n![[bestiary]]\n",
}


def test_from_a_manuscript_to_every_upload(tmp_path):
    kit, out = tmp_path / "coast", tmp_path / "build" / "coast"
    for name, content in FILES.items():
        (kit / name).parent.mkdir(parents=True, exist_ok=True)
        (kit / name).write_text(content)

    refused = cardgen(*BUILD, cwd=tmp_path)
    assert "Undertow costs 3, and level 1 allows 2" in refused.stderr and "spells.yaml:3" in refused.stderr
    assert refused.returncode == 1 and not out.exists()

    (kit / "spells.yaml").write_text(SPELLS % 1)
    first = cardgen(*BUILD, cwd=tmp_path)
    assert (first.returncode, first.stderr) == (0, "")
    assert "template for 20 pages of 6 x 9 in" in first.stdout
    assert "left out of drivethrurpg-print" not in first.stdout

    (kit / "kit.yaml").write_text(SETTINGS + TEMPLATE)
    second = cardgen(*BUILD, cwd=tmp_path)
    assert (second.returncode, second.stderr) == (0, "")

    store = out / "drivethrurpg"
    assert "You have 6 salt" in text(store / "rules.pdf") and "Mud Hag (p. 16)" in text(store / "rules.pdf")
    assert Image.open(store / "rules-cover.jpg").width == 900
    assert len(pages(store / "rules-preview.pdf")) == 5
    sold = {"rules-printer-friendly.pdf", "a4/class-sheet-form.pdf", "letter/spells.pdf", "CREDITS.md"}
    assert sold < set(zipfile.ZipFile(store / "coast.zip").namelist())

    interior, cover = (out / "drivethrurpg-print" / name for name in ("rules.pdf", "rules-cover.pdf"))
    leaves = pages(interior)
    assert (len(leaves), leaves[0].size, leaves[-1].words) == (20, (441, 666), [])
    assert "KNOWN NAME COST Undertow 2" in [leaf for leaf in leaves if leaf.words][-1].text
    assert "trident" in text(interior)  # the credit for an icon that only the sheet has
    assert boxes(cover, 1)["MediaBox"] == (0, 0, 14 * 72, 10 * 72) and "Twice a day" in text(cover)

    cards = out / "drivethrucards"
    assert sorted(path.name for path in cards.glob("*.pdf")) == ["bestiary.pdf", "spells.pdf"]
    assert [(page.size, page.text.split()[0]) for page in pages(cards / "spells.pdf")] == [
        ((198, 270), name) for name in ("Spells", "Undertow") * 2
    ]
    for upload in (interior, cover, cards / "spells.pdf"):
        assert "PDF/X-1a" in structure(upload) and most_ink(plates(upload, 1, 36)) <= 240
        assert (upload.parent / "proofs" / f"{upload.stem}-proof.pdf").exists()
    assert "witch-face" in (out / "CREDITS.md").read_text()
