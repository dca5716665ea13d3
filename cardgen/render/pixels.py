"""Images as people have them, turned into upright sRGB pixels of the size that a print needs, with no metadata."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from PIL import ExifTags, Image, ImageCms, ImageOps

from cardgen import limits
from cardgen.diagnostics import Place, Refusal
from cardgen.files import Files
from cardgen.packed import WHOLE, Framing, framing_of
from cardgen.units import BLEED, INCH, Size

DPI = 300
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF")


@contextmanager
def _opened(data: bytes, name: str, place: Place | None) -> Iterator[Image.Image]:
    too_large = Refusal(f"`{name}` is over the limit of {limits.PIXELS // 10**6} megapixels", place, "scale it down")
    formats: tuple[str, ...] = _FORMATS
    if data[4:8] == b"ftyp":  # a phone's photo, whose decoder no other kit should wait for
        from pillow_heif import register_heif_opener

        register_heif_opener()
        formats += ("HEIF",)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=formats) as image:
            if image.width * image.height > limits.PIXELS:
                raise too_large
            yield image
    except (Image.DecompressionBombError, MemoryError) as error:
        raise too_large from error
    except (OSError, ValueError, EOFError, RuntimeError, SyntaxError, ImageCms.PyCMSError) as error:
        raise Refusal(
            f"`{name}` is damaged, or not an image", place, "save it again as PNG, JPEG, WebP or SVG"
        ) from error


def _crop(image: Image.Image, framing: Framing) -> tuple[int, int, int, int]:
    """Never empty."""
    left, top = image.width * framing.left // WHOLE, image.height * framing.top // WHOLE
    right, bottom = image.width * (WHOLE - framing.right) // WHOLE, image.height * (WHOLE - framing.bottom) // WHOLE
    return left, top, max(left + 1, right), max(top + 1, bottom)


def _upright(image: Image.Image, framing: Framing) -> Image.Image:
    """A workbook frames the pixels as they are stored, and writes a photo's own orientation out as a turn."""
    if not framing.alters:
        return ImageOps.exif_transpose(image)
    image = image.crop(_crop(image, framing))
    return (ImageOps.mirror(image) if framing.mirrored else image).rotate(-90 * framing.turns, expand=True)


def _upright_size(image: Image.Image, framing: Framing) -> tuple[int, int]:
    if framing.alters:
        left, top, right, bottom = _crop(image, framing)
        return (bottom - top, right - left) if framing.turns % 2 else (right - left, bottom - top)
    # Asking a PNG for EXIF that is not in its header would decode all of it.
    turned = "exif" in image.info and image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    return (image.height, image.width) if turned else image.size


def inspect_image(path: Path, files: Files, place: Place) -> tuple[tuple[int, int] | None, bool]:
    """Its upright size in pixels (None for SVG), and whether it fills its rectangle."""
    data = files.read_bytes(path, place)
    if path.suffix.lower() == ".svg":
        _check_svg(data, path, files, place)
        return None, False
    with _opened(data, path.name, place) as image:
        size = _upright_size(image, framing_of(path.name))
        # Many programs save an alpha channel that hides nothing.
        return size, not image.has_transparency_data or image.convert("RGBA").getchannel("A").getextrema() == (255, 255)


def _check_svg(data: bytes, path: Path, files: Files, place: Place) -> None:
    """The fetcher is the guard; this puts its refusal at the line that named the drawing."""
    try:
        elements = list(ElementTree.fromstring(data).iter())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Refusal(
            f"`{path.name}` is not a well-formed SVG: {error}", place, "export it again as plain SVG"
        ) from error
    for element in elements:
        for name, target in element.attrib.items():
            if (
                name.endswith("href")
                and element.tag.rpartition("}")[2] != "a"
                and not target.startswith(("#", "data:"))
            ):
                if re.match(r"\w+:|//", target):
                    raise Refusal(
                        f"`{path.name}` draws on `{target}`, outside the kit", place, "embed that image in it"
                    )
                files.locate(path.parent / unquote(target.partition("#")[0]), place)


def prepare_image(
    data: bytes, name: str, box: Size, *, grey: bool = False, focus: tuple[float, float] | None = None
) -> tuple[bytes, str]:
    """The image with just enough pixels to cover the box, and its media type.

    With a `focus` the box is a trim: the image is cut to it, and mirrored at its edges to fill the bleed.
    """
    with _opened(data, name, None) as image:
        photo = image.format != "PNG" or image.width * image.height > 10**6
        width, height = _upright_size(image, framing := framing_of(name))
        scale = min(1.0, max(box.width / width, box.height / height) * DPI / INCH)
        image.draft(None, (max(1, round(image.width * scale)), max(1, round(image.height * scale))))  # JPEG only
        result = _in_srgb(_upright(image, framing))
        result.thumbnail((max(1, round(width * scale)), max(1, round(height * scale))), Image.Resampling.LANCZOS)
        if focus:
            result = _with_bleed(result, box, focus)
        if grey:
            result = result.convert("LA" if result.mode == "RGBA" else "L")
        result.info.clear()
        output = io.BytesIO()
        if photo and result.mode in ("RGB", "L") and not result.getcolors(200):
            result.save(output, "JPEG", quality=90, subsampling=0)
            return output.getvalue(), "image/jpeg"
        result.save(output, "PNG", compress_level=1)  # WeasyPrint compresses it again
        return output.getvalue(), "image/png"


def _in_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    image = image.convert({"CMYK": "CMYK", "L": "L", "LA": "L", "1": "L"}.get(image.mode, "RGB"))
    if profile and profile[16:20].strip() == {"L": b"GRAY", "RGB": b"RGB", "CMYK": b"CMYK"}[image.mode]:
        image = (
            ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB")
            or image
        )
    image = image.convert("RGB")
    if alpha and alpha.getextrema() != (255, 255):
        image.putalpha(alpha)
    return image


def _with_bleed(image: Image.Image, trim: Size, focus: tuple[float, float]) -> Image.Image:
    bled = Size(trim.width + 2 * BLEED, trim.height + 2 * BLEED)
    ratio = image.width / image.height
    if abs(ratio - bled.width / bled.height) < min(0.006, abs(ratio - trim.width / trim.height)):
        return image  # it was drawn with its own bleed
    density = min(image.width / trim.width, image.height / trim.height)
    width, height, edge = (max(1, round(length * density)) for length in (*trim, BLEED))
    inner = ImageOps.fit(image, (width, height), centering=focus)
    result = ImageOps.expand(inner, edge)
    beside = ImageOps.mirror(inner)
    result.paste(beside, (edge - width, edge))
    result.paste(beside, (edge + width, edge))
    above = ImageOps.flip(result.crop((0, edge, result.width, edge + height)))
    result.paste(above, (0, edge - height))
    result.paste(above, (0, edge + height))
    return result
