import pytest

from slaphappy.protocol import commands as c
from slaphappy.room.table import names
from tests.room.table import Table, refused

FAMILY = "👩‍👩‍👧‍👦"


@pytest.mark.parametrize("name", ["小明", "ليلى", "Zoë", "क्षत्रिय", "🍑", "🇧🇷", FAMILY * 10, "<b>", "x" * 20])
def test_a_name_may_be_in_any_script_with_emoji(name):
    assert names.clean(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \n Lee ", "Ann Lee"),
        ("\u202eAnn\x00", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("x" + "\u0489" * 50, "x" + "\u0489" * 4),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert names.clean(typed) == name


@pytest.mark.parametrize("typed", ["", " ", "\u200d", "\u3164", "\u2800", "\u00ad\ufe0f", "\x1b"])
def test_an_invisible_name_is_refused(typed):
    with refused("name_empty"):
        names.clean(typed)


@pytest.mark.parametrize("typed", ["x" * 21, "x" * 100_000, FAMILY * 20], ids=len)
def test_a_long_name_is_refused(typed):
    with refused("name_long"):
        names.clean(typed)


@pytest.mark.parametrize(
    ("taken", "name"),
    [
        ("Ann", "Ann"),
        ("Ann", "ANN"),
        ("Ann", "\u0410nn"),
        ("Ann", "\u0391nn"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Ann", "A\u200dnn"),
        ("Jo Bo", "JoBo"),
        ("Bill", "BiII"),
        ("Bob", "B0b"),
        ("Tom", "Torn"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_two_names_that_look_the_same_are_told_apart(taken, name):
    assert names.told_apart(name, [taken]) == f"{name} 2"


@pytest.mark.parametrize(("taken", "name"), [("Ann", "Anna"), ("Ali", "All"), ("🍑", "🍒"), ("Иван", "Ivan")])
def test_names_that_look_different_are_left_alone(taken, name):
    assert names.told_apart(name, [taken]) == name


def test_the_number_is_one_that_nobody_has():
    assert names.told_apart("Ann", ["Ann", "ann2"]) == "Ann 3"


def test_the_number_fits_within_the_longest_name():
    assert names.told_apart("x" * 20, ["x" * 20]) == "x" * 18 + " 2"


def test_a_new_name_is_told_apart_from_the_others_but_not_from_ones_own():
    table = Table()
    table.send(1, c.Restyle("ANN"))
    table.send(2, c.Restyle("Ann"))
    assert [member.name for member in table.members.values()] == ["ANN", "Ann 2", "Cy"]


def test_a_removed_players_name_stays_taken_while_their_seat_is_on_the_table():
    table = Table().start()
    table.send(1, c.Remove(2))
    late = table.join("Bo")
    assert table.members[late].name == "Bo 2"


def test_ten_players_have_ten_looks():
    table = Table(people=10)
    assert len({member.look for member in table.members.values()}) == 10
    with refused("look_taken"):
        table.send(1, c.Restyle(look=table.members[2].look))
