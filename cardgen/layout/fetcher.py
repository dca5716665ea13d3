"""All that WeasyPrint may read: icons, and files through the kit's own door. It never opens a connection."""

from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit
from urllib.request import DataHandler, Request

from weasyprint.urls import URLFetcher, URLFetcherResponse

from cardgen.bundled import ASSETS
from cardgen.diagnostics import Refusal
from cardgen.files import Files
from cardgen.layout.greys import grey_svg
from cardgen.layout.icons import IconImage
from cardgen.render.art import FOLDER_URLS, KIT_URL
from cardgen.render.design import Design
from cardgen.render.icons import has_icon, icon, near_icons
from cardgen.render.pixels import prepare_image
from cardgen.units import PAPERS, Size

_FONTS = (b"\0\1\0\0", b"OTTO", b"true", b"wOFF", b"wOF2")
_prepared = lru_cache(4)(prepare_image)
"""Neighbouring cards often share a picture."""
_TEXT_TYPES = {".css": "text/css", ".svg": "image/svg+xml"}


class Fetcher(URLFetcher):  # type: ignore[misc]
    """`refused` gathers each failure with its address, since WeasyPrint only logs them and carries on."""

    def __init__(self, design: Design) -> None:
        super().__init__(allowed_protocols=())
        self.design = design
        self.files = Files(Path(design.root))
        self.refused: list[tuple[str, Refusal]] = []
        self.box = PAPERS["letter"]
        """The largest that an image can print."""

    def fetch(self, url: str, headers: Any = None) -> URLFetcherResponse:
        try:
            data, media_type = self._read(url)
        except Refusal as refusal:
            self.refused.append((url, refusal))
            raise
        # Given a `file:` address back, WeasyPrint would read the path itself. A stylesheet needs it, for its own links.
        return URLFetcherResponse(url if media_type == "text/css" else "kit:", data, {"Content-Type": media_type})

    def _read(self, url: str) -> tuple[bytes, str]:
        if url.startswith("data:"):
            try:
                with DataHandler().data_open(Request(url)) as response:
                    name, data, text_type = "an embedded image", response.read(), response.info().get_content_type()
            except ValueError as error:
                raise Refusal("this `data:` address is damaged", None, "embed the image again") from error
        else:
            path = self._path(url)
            if path.parent == ASSETS / "fonts" and path.suffix == ".ttf" and path.is_file():
                return path.read_bytes(), "font/sfnt"  # the cache's salt covers ours, so they need no digest
            if not self.files.exists(path) and self.files.exists(beside := f"templates/{path.name}"):
                hint = f"a template's paths start from the kit's folder: write `{beside}`"
                hint = "stylesheets in `templates/` need no link" if path.suffix == ".css" else hint
                raise Refusal(f"there is no file `{path.name}`", None, hint)
            name, data, text_type = path.name, self.files.read_bytes(path), _TEXT_TYPES.get(path.suffix.lower(), "")
        if text_type == _TEXT_TYPES[".svg"] and self.design.look.ink_saver:
            return grey_svg(data), text_type
        if text_type in _TEXT_TYPES.values():
            return data, text_type
        if data.startswith(_FONTS):
            return data, "font/sfnt"
        query = parse_qs(urlsplit(url).query)
        across, _, down = query.get("focus", [""])[0].partition(",")
        focus = (float(across), float(down)) if down else None
        box = Size(*map(float, query["box"][0].split(","))) if "box" in query else self.box
        return _prepared(data, name, box, grey=self.design.look.ink_saver, focus=focus)

    def _path(self, url: str) -> Path:
        if url.startswith("icon:"):
            raise Refusal(f"there is no icon `{url[5:]}`", None, near_icons(url[5:], tuple(self.design.theme.shapes)))
        address = urlsplit(url)._replace(query="", fragment="").geturl()
        for prefix, folder in {KIT_URL: self.files.root, **FOLDER_URLS}.items():
            if address.startswith(prefix):
                return self.files.locate(folder / unquote(address[len(prefix) :], errors="surrogateescape"))
        shown = unquote(url.removeprefix("file://")[:100])
        raise Refusal(
            f"`{shown}` lies outside the kit", None, "a build reads only the kit's folder, and never connects"
        )


class Images(dict[str, Any]):
    """WeasyPrint's cache of images by address, in which every icon is found."""

    def __init__(self, shapes: dict[str, str]) -> None:
        super().__init__()
        self.shapes = shapes
        self.icons: set[str] = set()
        """The bundled icons that were drawn. A trial layout may ask for others."""

    def __contains__(self, url: object) -> bool:
        if isinstance(url, str) and url.startswith("icon:"):
            return url[5:] in self.shapes or has_icon(url[5:])
        return super().__contains__(url)

    def __missing__(self, url: str) -> IconImage:
        if (name := url[5:]) not in self.shapes:
            return IconImage(icon(name).path, lambda: self.icons.add(name))
        try:
            return IconImage(self.shapes[name])
        except (ValueError, IndexError) as error:
            raise Refusal(f"the theme's shape `{name}` is not SVG path data", None, "copy a path's `d`") from error
