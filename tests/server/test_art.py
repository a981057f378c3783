import gzip
import re
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest

import slaphappy
from slaphappy.engine.cast import Character

ART = Path(slaphappy.__file__).parent
GAMES = ["games/crap_or_slap/web/art", "games/slap_dem_cheeks/web/art"]
FRUIT = ["peach", "banana", "cherry", "melon"]
SPECIALS = ["bouncer", "yoga_pants", "cheek_peek", "wedgie", "paddle"]
CARDS = [*FRUIT, *SPECIALS, "plus1", "plus2", "plus3"]
VIEW_BOXES = {
    **{f"{game}/cards/back.svg": "0 0 250 350" for game in GAMES},
    **{f"{GAMES[1]}/cards/{card}.svg": "0 0 250 350" for card in CARDS},
    **{
        f"web/kit/art/avatars/{avatar}.svg": "0 0 64 64"
        for avatar in [*range(12), "bot", *get_args(Character)]
    },
    **{f"{game}/title.svg": "0 0 400 220" for game in GAMES},
    "web/kit/art/logo.svg": "0 0 730 170",
    "web/kit/art/icon.svg": "0 0 64 64",
    "web/kit/art/hand.svg": "0 0 200 200",
    "web/kit/art/trophy.svg": "0 0 200 200",
    "web/kit/art/crown.svg": "0 0 64 64",
}
# Text would depend on the device's fonts, and a strict content security policy blocks styles and scripts.
SHAPES = {"svg", "defs", "g", "use", "clipPath", "path", "rect", "circle", "ellipse"}

every_picture = pytest.mark.parametrize("name", VIEW_BOXES)


def picture(name):
    return ElementTree.parse(ART / name).getroot()


def test_the_folder_holds_exactly_the_named_pictures():
    assert {path.relative_to(ART).as_posix() for path in ART.rglob("*.svg")} == set(VIEW_BOXES)


@every_picture
def test_a_picture_has_the_proportions_that_pages_expect(name):
    assert picture(name).tag == "{http://www.w3.org/2000/svg}svg"
    assert picture(name).get("viewBox") == VIEW_BOXES[name]


@every_picture
def test_a_picture_is_shapes_alone_with_no_text_script_or_style(name):
    for element in picture(name).iter():
        assert element.tag.rpartition("}")[2] in SHAPES
        assert not [key for key in element.attrib if key == "style" or key.startswith("on")]


@every_picture
def test_a_picture_refers_only_to_its_own_parts(name):
    elements = list(picture(name).iter())
    parts = [f"#{element.get('id')}" for element in elements if element.get("id")]
    assert len(parts) == len(set(parts))
    for element in elements:
        for key, value in element.attrib.items():
            targets = [value] if key.endswith("href") else re.findall(r"url\((.*?)\)", value)
            assert set(targets) <= set(parts)


def test_no_two_pictures_are_the_same():
    assert len({(ART / name).read_bytes() for name in VIEW_BOXES}) == len(VIEW_BOXES)


def test_all_the_art_fits_in_36_kb_compressed():
    assert sum(len(gzip.compress((ART / name).read_bytes())) for name in VIEW_BOXES) <= 36_000
