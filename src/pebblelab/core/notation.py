"""Reading text the way people type it."""

import re
import unicodedata

_TYPOGRAPHY = str.maketrans("−–—‐‑×✕", "-----xx", "\ufeff\u200b")
# "1." and "12..." and "3)", but not the end of a cell or of a pair such as "(0, 3)".
_MOVE_NUMBER = r"\d+(?:\.+(?!\d+(?![\d\s]*,))|\))"


def tidy(text: str) -> str:
    """Lower case, with plain signs and digits in place of typographic ones.

    >>> tidy(" ４ × 4 ")
    '4 x 4'
    """
    return unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).strip().lower()


def split_moves(text: str, compound: str = "") -> list[str]:
    """The moves in a list. `compound` matches any move that has commas or spaces inside it.

    >>> split_moves("1. B2, a1; 2.c2")
    ['b2', 'a1', 'c2']
    """
    pattern = rf"{_MOVE_NUMBER}|((?:{compound or '(?!)'})(?=[\s,;(]|$)|[^\s,;]+)"
    return [move for move in re.findall(pattern, " ".join(tidy(text).split())) if move]
