"""Which field a spreadsheet's header means, and which of its cells are ticked."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# English, then French, German and Spanish. The translations are model-made.
_SYNONYMS = {
    "name": "title, card name, card title, card, nom, titre, titel, nombre, titulo",
    "subtitle": "type line, card type, sous titre, untertitel, subtitulo",
    "text": "description, desc, body, rules, rules text, card text, effect, texte, effet, beschreibung, effekt, "
    "texto, descripcion, efecto",
    "copies": "qty, quantity, count, copy, num cards, number of cards, number of copies, quantite, qte, exemplaires, "
    "anzahl, menge, kopien, cantidad, copias",
    "art": "image, photo, photograph, pic, image file, foto, avatar, portrait, img, picture, icon, "
    "illustration, artwork, icone, bild, symbol, imagen, icono, ilustracion",
    "color": "colour, couleur, farbe",
    "footer": "flavor, flavour, flavor text, flavour text, pied de page, fusszeile, pie",
    "tags": "tag, etiquettes, schlagworte, etiquetas",
    "size": "card size",
    "hp": "hit points, pv, points de vie, lebenspunkte, trefferpunkte, puntos de vida",
    "level": "lvl, niveau, stufe, nivel",
    "range": "portee, reichweite, alcance",
    "duration": "duree, dauer, duracion",
    "cost": "cout, kosten, coste, costo",
    "weight": "poids, gewicht, peso",
}
COMMON_FIELDS = (*_SYNONYMS, "id", "badge", "back")
_BACK = ("back", "verso", "dos", "ruckseite", "rueckseite", "reverso", "dorso")
_FRONT = ("front", "recto", "vorderseite", "anverso")
_CHECKS, _CROSSES, _BLANKS = {"✓", "✔", "☑", "✅"}, {"x", "×", "✗"}, {"false", "-", "–"}


@lru_cache(maxsize=4096)
def words_of(header: str) -> tuple[str, ...]:
    """A header without its case, accents and punctuation. Signs that carry meaning stay: `HP+` is not `HP`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header).casefold()
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(sign))
    return tuple(re.findall(r"[^\s_.:()-]+", bare))


_MEANS = {word.replace(" ", ""): field for field, words in _SYNONYMS.items() for word in words.split(", ")}


def field_for(header: str, fields: Iterable[str]) -> str | None:
    """One of `fields`, or `back.` and one of them if they include `back`. A field's own name beats a synonym."""
    known = {"".join(words_of(field)): field for field in fields}

    def match(words: tuple[str, ...]) -> str | None:
        joined = "".join(words)
        return known.get(joined) or known.get(_MEANS.get(joined, "\0"))

    words = words_of(header)
    if len(words) == 1 and words[0] in _BACK and "back" in known:
        return "back.text"
    if len(words) == 1 and words[0] in _FRONT:
        return match(words) or match(("text",))
    if (found := match(words)) or len(words) < 2:
        return found
    for side, rest in ((words[0], words[1:]), (words[-1], words[:-1])):
        if side in _FRONT and (found := match(rest)):
            return found
        if side in _BACK and "back" in known and (found := match(rest)):
            return f"back.{found}"
    return None


def ticks(cells: Iterable[str], words: bool = False) -> set[str]:
    """In a column of nothing but marks, those that say yes, in lower case. A cross says no if there are ticks too."""
    marks = {cell.strip().casefold() for cell in cells}
    yes, no = ({"yes", "y"}, {"no", "n"}) if words else (set(), set())
    yes |= {"true", *(_CHECKS if marks & _CHECKS else _CROSSES)}
    return marks & yes if marks <= yes | no | _CROSSES | _BLANKS else set()


def is_private(header: str) -> bool:
    """Whether a header says that its column is not for printing."""
    return bool(re.search(r"\b(do ?n[o'’]?t print|not (printed|for print(ing)?))\b", header, re.IGNORECASE))


def known_fields(cells: Iterable[str]) -> set[str]:
    """The common fields that these cells would name if they were headers."""
    return {field for cell in cells if len(cell) < 40 and (field := field_for(cell, COMMON_FIELDS))}
