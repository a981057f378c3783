"""The check that `make lint` runs, on a copy of the Spanish with one thing wrong."""

import re
import runpy
import shutil
from pathlib import Path
from unittest import mock

import pytest

from slaphappy.engine.words import LOCALES

SCRIPT = Path(__file__).parents[2] / ".ci" / "check_words.py"
BOX = "es/crap-or-slap/cards/crap-or-slap.json"


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("es/refusals.ftl", r"refusal-locked = .*\n", "", "refusal-locked is missing"),
        ("es/refusals.ftl", r"\Z", "farewell_note = Adiós\n", "farewell_note is not in the English"),
        ("en/refusals.ftl", "has locked", "has bolted", "refusal-locked is stale"),
        ("es/refusals.ftl", r"(refusal-no_bots = .*)\$game", r"\1$juego", "refusal-no_bots must use"),
        ("es/refusals.ftl", r"refusal-no_bots = .*", "refusal-no_bots = No.", "refusal-no_bots must use"),
        ("es/refusals.ftl", r"\[timer\]", "[reloj]", "refusal-bad_option must use"),
        ("es/refusals.ftl", r"\Z", "broken = { $\n", "this is not Fluent"),
        (BOX, '"The slaphappy deck"', '"Another deck"', "'The slaphappy deck' is missing"),
    ],
)
def test_it_names_what_is_wrong(tmp_path, file, old, new, fault):
    for tag in ("en", "es"):
        shutil.copytree(LOCALES / tag, tmp_path / tag)
    faults_of = runpy.run_path(str(SCRIPT))["faults_of"]
    with (
        mock.patch.dict(faults_of.__globals__, LOCALES=tmp_path),
        mock.patch("slaphappy.languages.LOCALES", tmp_path),
    ):
        assert faults_of("es", False) == []
        text = (tmp_path / file).read_text("utf-8")
        (tmp_path / file).write_text(re.sub(old, new, text, count=1), "utf-8")
        assert fault in "\n".join(faults_of("es", False))
