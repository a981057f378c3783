"""Codes that people read off one screen and type on another."""

import re
import secrets
import unicodedata

# No vowel, so no words, and no letter that passes for a digit or for another of these.
LETTERS = "CDFHJKMPRTVWX"
ROOM_CODE_LENGTH = 5
RESCUE_CODE_LENGTH = 8
# What still reads as a word without its vowels.
_RUDE = re.compile("FCK|FKK|FVK|FVC|FK|DCK|DK|CCK|CK|KKK|WTF|TWT|CRP|RTRD|XXX|CVM|PRV|FRT|TRD|DMM|TT")


def new_code(length: int = ROOM_CODE_LENGTH) -> str:
    while _RUDE.search(code := "".join(secrets.choice(LETTERS) for _ in range(length))):
        pass
    return code


def as_typed(text: str) -> str:
    """A code without what a phone's keyboard adds: small letters, spaces, dashes."""
    return re.sub(r"[^A-Z0-9]", "", unicodedata.normalize("NFKC", text[:40]).upper())
