"""Making what people type safe to show on one line."""

import re

# Controls, and the marks that would turn the text around them backwards. Joiners stay: emoji need them.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")


def one_line(text: str) -> str:
    return " ".join(_UNSHOWABLE.sub("", " ".join(text.split())).split())
