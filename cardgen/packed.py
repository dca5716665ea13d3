"""The files packed inside a workbook. `Files` reads them through this."""

import io
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from cardgen import limits

DAMAGE = (BadZipFile, zlib.error, OSError, ValueError, RuntimeError, EOFError)


def packed_name(member: ZipInfo) -> str:
    """By its content, since each save numbers a workbook's pictures afresh and that must reprint no card."""
    return f"{member.CRC:08x}-{member.file_size}{PurePosixPath(member.filename).suffix.lower()}"


@lru_cache(maxsize=2)
def _opened(workbook: Path, *_version: int) -> tuple[ZipFile, dict[str, ZipInfo]]:
    """Held in memory, as an open file would stop Excel from saving over it."""
    archive = ZipFile(io.BytesIO(workbook.read_bytes()))
    return archive, {packed_name(member): member for member in archive.infolist()}


def read_packed(workbook: Path, name: str) -> bytes | None:
    with suppress(*DAMAGE):
        if workbook.is_file() and (stat := workbook.stat()).st_size <= limits.FILE_BYTES:
            archive, members = _opened(workbook, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size)
            if (member := members.get(name)) and member.file_size <= limits.FILE_BYTES:
                with archive.open(member) as stream:
                    return stream.read(member.file_size)
    return None
