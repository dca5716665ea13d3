"""Sets the HTML of faces as WeasyPrint pages: plain ones in company, and any other in a document of its own.

WeasyPrint computes one style for all the like elements of a document, and computing styles is a third of a card's
cost. A plain face's pages are the same in any company.
"""

import re
from collections.abc import Generator, Sequence
from itertools import groupby
from typing import Any, TypeVar

from cardgen.layout.typesetter import Typesetter
from cardgen.render.content import Content
from cardgen.render.design import Design
from cardgen.render.direction import RIGHT_TO_LEFT
from cardgen.render.faces import Html

T = TypeVar("T")
Steps = Generator[Html, list[Any], T]
"""Work that yields each piece of HTML that it needs laid out, and is sent its pages."""

_SHORT = 6000
"""Characters in all of a face's content. A batch of such faces is well within the time allowed to one."""
_FIRST_PAGE = 99
"""The level of the bookmark by which a leaf's first page is known."""
_LEAF = (
    f'.face,.flow{{break-before:page;bookmark-level:{_FIRST_PAGE};bookmark-label:"leaf"}}'
    ".face{position:relative;height:100vh}"
)
_TAG = re.compile(r'<(\w+)((?: [\w-]+="[^"]*")+)>')
_ATTRIBUTE = re.compile(r' ([\w-]+)="([^"]*)"')


def is_plain(content: Content, design: Design) -> bool:
    """A user's CSS could reach from one face to the next, and a file that is read must be charged to its own face."""
    if design.custom or content.form not in ("card", "token"):
        return False
    whole = repr(content)
    return len(whole) < _SHORT and "file:///" not in whole and not RIGHT_TO_LEFT.search(whole)


def in_step(typesetter: Typesetter, form: str, works: Sequence[Steps[T]], plain: bool) -> list[T]:
    """Run them all to their ends, laying out together whatever they ask for in the same round."""
    results: dict[int, T] = {}
    answers: dict[int, Any] = dict.fromkeys(range(len(works)))
    while answers:
        asked: list[tuple[int, Html]] = []
        for index, pages in answers.items():
            try:
                asked.append((index, works[index].send(pages)))
            except StopIteration as end:
                results[index] = end.value
        answers = {}
        for _, group in groupby(sorted(asked, key=_css), _css):
            indices, htmls = zip(*group, strict=True)
            set_pages = _in_company if plain else _apart
            answers.update(zip(indices, set_pages(typesetter, ("face", form), htmls), strict=True))
    return [results[index] for index in range(len(works))]


def _css(asked: tuple[int, Html]) -> str:
    return asked[1].css


def _apart(typesetter: Typesetter, scopes: tuple[str, ...], htmls: Sequence[Html]) -> list[list[Any]]:
    return [typesetter.render(f"<body {html.attributes}>{html.inner}", scopes, html.css).pages for html in htmls]


def _in_company(typesetter: Typesetter, scopes: tuple[str, ...], htmls: Sequence[Html]) -> list[list[Any]]:
    distinct = list(dict.fromkeys((html.attributes, html.inner) for html in htmls))
    body = "".join(f"<div {attributes}>{inner}</div>" for attributes, inner in distinct)
    body, rules = _hoisted(body)
    leaves: list[list[Any]] = []
    for page in typesetter.render(f"<body>{body}", scopes, htmls[0].css, f"<style>{_LEAF}{rules}</style>").pages:
        if any(level == _FIRST_PAGE for level, *_ in page.bookmarks):
            leaves.append([])
        leaves[-1].append(page)
    typesetter.excuse("Anchor defined twice")  # each page has anchors of its own
    pages = dict(zip(distinct, leaves, strict=True))
    return [pages[html.attributes, html.inner] for html in htmls]


def _hoisted(body: str) -> tuple[str, str]:
    """The HTML with a class for each `id` and `style`, and those classes' rules. Either attribute stops the sharing."""
    classes: dict[str, str] = {}

    def hoist(tag: re.Match[str]) -> str:
        attributes = dict(_ATTRIBUTE.findall(tag[2]))
        anchor = f'-weasy-anchor:"{attributes.pop("id")}";' if "id" in attributes else ""
        if own := anchor + attributes.pop("style", ""):
            attributes["class"] = f"{attributes.get('class', '')} {classes.setdefault(own, f'own-{len(classes)}')}"
        return f"<{tag[1]}" + "".join(f' {name}="{value}"' for name, value in attributes.items()) + ">"

    return _TAG.sub(hoist, body), "".join(f".{name}{{{own}}}" for own, name in classes.items())
