"""What someone typed, as near as can be told from the number and format that Excel made of it."""

import math
import re
from datetime import datetime, timedelta
from fractions import Fraction
from functools import lru_cache

MADE_A_DATE = "a cell was turned into a date or a time"

# The formats that a workbook names by number alone.
BUILT_IN = {
    str(number): code
    for code, numbers in {
        "#,##0": (3, 37, 38),
        "#,##0.00": (4, 39, 40),
        "$#,##0": (5, 6),
        "$#,##0.00": (7, 8),
        "0%": (9, 10),
        "# ?/?": (12, 13),
        "y-m-d": (14, 15, 16, 17, 22, *range(27, 32), 36, *range(50, 59)),
        "h:mm": (18, 19, 20, 21, 32, 33, 45, 46, 47),
    }.items()
    for number in numbers
}

_DECORATION = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General', re.IGNORECASE)
_CURRENCY = re.compile(r"(?<!\[)[$€£¥₹₩₽]")


@lru_cache(maxsize=256)
def _bare(code: str) -> str:
    return _DECORATION.sub("", code).partition(";")[0].lower()


def as_date(value: str, code: str, from_1904: bool) -> str | None:
    if not any(letter in _bare(code) for letter in "ymdhs"):
        return None
    try:
        days = float(value)
        start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
        moment = start + timedelta(seconds=round(days * 86400))
    except (ValueError, OverflowError):
        return None
    time = f"{moment.hour}:{moment:%M:%S}" if moment.second else f"{moment.hour}:{moment:%M}"
    if 0 <= days < 1:
        return time
    return moment.date().isoformat() if days.is_integer() else f"{moment.date().isoformat()} {time}"


def as_typed(value: str, code: str) -> str:
    try:
        number = float(value)
    except ValueError:
        return value
    if not math.isfinite(number):
        return value
    bare = _bare(code)
    if "%" in bare:
        return f"{number * 100:.15g}%"
    if "?/" in bare and not number.is_integer() and number > 0:
        whole, part = divmod(Fraction(number).limit_denominator(999), 1)
        return f"{whole} {part}" if whole else str(part)
    grouping = "," if "#,#" in bare else ""
    padding = f"0{len(bare)}" if bare and not bare.strip("0") else ""
    # Excel keeps 15 digits, so any more are noise from binary fractions.
    digits = format(int(number), padding + grouping) if number.is_integer() else f"{number:{grouping}.15g}"
    if currency := _CURRENCY.search(code):
        if ".00" in bare and round(number, 2) == number:
            digits = f"{number:{grouping}.2f}"
        comes_first = "#" not in code[: currency.start()] and "0" not in code[: currency.start()]
        return currency[0] + digits if comes_first else f"{digits} {currency[0]}"
    return digits
