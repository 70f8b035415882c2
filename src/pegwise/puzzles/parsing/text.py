"""From a file as it was saved to lines of plain text."""

import re
import unicodedata

from pegwise import files
from pegwise.errors import TooLarge

MAX_BYTES = 1_000_000
MAX_LINES = 10_000

# Zero-width and direction marks, emoji dressing (as on the keycap digits), and Markdown emphasis.
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\ufe0e\ufe0f\u20e3\xad\x1a*`]")
_PLAIN = str.maketrans("‐‑‒–—―−➖➕‘’´“”„«»、", '--------+\'\'\'""""",')


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLarge("The input is over 1 MB. Give only the puzzle itself.")


def decode(data: bytes, encoding: str | None = None) -> str:
    check_size(len(data))
    return files.decode(data, "the puzzle", encoding)


def lines_of(text: str, keep: str = "") -> list[str]:
    """Each line, with one spelling for each digit, dash, quote and space.

    `keep` holds signs that are symbols of the game, and so are no Markdown.
    """
    check_size(len(text.encode(errors="replace")))
    text = re.sub(r"[①-⑳❶-❿➀-➓](?= ?[(\[]?\d)", " ", text)  # Else a clue's number joins its guess.
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)  # Colours, in a paste from a terminal.
    text = re.sub(r"(?<=\d)°|\b[nN][°º]", " ", text)
    text = re.sub(r"(?m)^\W?([0-9])\ufe0f?\u20e3 +(?=\D*[0-9](?!\ufe0f?\u20e3))", r"\1) ", text)
    text = re.sub(
        r"\$?\\(?:tt|bf|it|rm|quad|math[a-z]+|text[a-z]*)(?![a-z])\{?", " ", text
    )  # LaTeX
    text = unicodedata.normalize(
        "NFKC",
        _INVISIBLE.sub(lambda sign: sign[0] * (sign[0] in keep), text)
        .translate(_PLAIN)
        .replace("¶", " "),
    )
    text = re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)
    lines = [line.strip(" ") for line in re.split("\r\r\n|\r\n|[\r\n\u2028\u2029\x85]", text)]
    if sum(map(bool, lines)) > MAX_LINES:
        raise TooLarge(f"The input has over {MAX_LINES:,} lines. Give only the puzzle itself.")
    return lines
