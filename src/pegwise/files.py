"""Read and write users' files without ever leaving one half written."""

import codecs
import os
import re
from pathlib import Path

from pegwise.errors import BadInput, quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def check_writable(path: Path) -> None:
    """Refuse a hopeless path now, rather than after the work that was to be saved there."""
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        raise BadInput(f"{quoted(str(path))} is a folder. Give the name of a file.")
    try:
        draft = _draft(path)
        draft.touch()
        draft.unlink()
    except (OSError, ValueError) as error:
        raise _cannot("write", path, error) from None


def write(path: Path, content: bytes) -> None:
    """Replace the file in one step: a kill or a full disk leaves the old one whole."""
    draft = _draft(path)
    try:
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path.resolve())
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _cannot("write", path, error) from None


def append(path: Path, content: bytes) -> None:
    """Handed to the system at once, so that it outlives the process."""
    try:
        with path.open("ab") as file:
            file.write(content)
    except OSError as error:
        raise _cannot("write", path, error) from None


def read(path: Path, most: int) -> bytes:
    """Up to `most` + 1 bytes, so that the caller can tell a file that is too long."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        raise _cannot("read", path, error) from None


def decode(data: bytes, what: str) -> str:
    """UTF-8, UTF-16 or UTF-32 with or without a mark, Chinese GB 18030, or Windows-1252."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        # Western accents also decode as GB 18030, but never to the words of a puzzle.
        if "\0" not in text and (encoding != "gb18030" or re.search("[正位数號号个猜]", text)):
            return text
    raise BadInput(f"This is not a text file. Save {what} as plain text or CSV.")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data:
        even, odd = data[::2].count(0), data[1::2].count(0)
        lopsided = max(even, odd) > 4 * min(even, odd) and max(even, odd) * 10 > len(data)
        return ["utf-16-be" if even > odd else "utf-16-le"] if lopsided else []
    return ["utf-8-sig", "gb18030", "cp1252"]


def _draft(path: Path) -> Path:
    target = path.resolve()
    if target.exists() and not target.is_file():
        raise BadInput(f"{quoted(str(path))} is not an ordinary file. Give another name.")
    return target.with_name(f".{target.name}.{os.getpid()}.part")


def _cannot(verb: str, path: Path, error: Exception) -> BadInput:
    reason = getattr(error, "strerror", None) or str(error)
    return BadInput(f"Cannot {verb} {quoted(str(path), 200)}: {reason.lower()}. Check the path.")
