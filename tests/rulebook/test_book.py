import re
from collections import Counter
from importlib.resources import files
from pathlib import Path

import pytest

from slaphappy.games import GAMES
from slaphappy.games.crap_or_slap.deal import target_for
from slaphappy.games.crap_or_slap.moves import Options
from slaphappy.games.slap_dem_cheeks.cards import DECK
from slaphappy.room.timing import SLOW_HAND, Timing
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.html import rules_html
from slaphappy.rulebook.sources import catalogue, with_rulebooks
from slaphappy.rulebook.topics import topics_for

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
PACKAGE = Path(str(files("slaphappy")))


def code_of(game):
    return "\n".join(
        path.read_text("utf-8") for path in (PACKAGE / "games" / game.replace("-", "_")).glob("*.py")
    )


@pytest.mark.parametrize(("game", "letter", "last"), [(CRAP, "C", 13), (SLAP, "S", 22)])
def test_every_rule_is_there_in_order(game, letter, last):
    assert list(book_for(game).rules) == [f"{letter}{number}" for number in range(1, last + 1)]


@pytest.mark.parametrize("game", with_rulebooks())
def test_every_rule_that_the_code_cites_can_be_linked_to(game):
    cited = set(re.findall(r'"([CS]\d+)"', code_of(game)))
    assert len(cited) > 5
    assert cited <= set(book_for(game).rules)


@pytest.mark.parametrize("game", with_rulebooks())
def test_the_chat_can_retell_every_kind_of_news(game):
    kinds = set(re.findall(r'(?:News\(|take_pile\(\w+, [\w.]+, )"(\w+)"', code_of(game)))
    assert len(kinds) > 5
    assert [kind for kind in kinds if not catalogue(game, "en").say(f"news-{kind}")] == []


@pytest.mark.parametrize("game", with_rulebooks())
def test_every_rule_has_an_answer_and_every_answer_links_into_the_book(game):
    topics, book = topics_for(game).topics, book_for(game)
    assert {topic.partition("-")[0] for topic in topics} >= set(book.rules)
    assert {link for topic in topics.values() for link in (topic.note, *topic.also) if link} <= set(
        book.titles
    )


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("game", with_rulebooks())
def test_every_link_in_the_html_leads_to_one_place(game, pictures):
    html = rules_html(game, pictures=pictures)
    anchors = Counter(re.findall(r' id="([^"]+)"', html))
    assert set(anchors.values()) == {1}
    assert {*re.findall(r'href="#([^"]+)"', html), *book_for(game).rules} <= set(anchors)
    assert not re.search("<script|style=", html)


@pytest.mark.parametrize("game", with_rulebooks())
def test_every_picture_is_a_file_of_ours(game):
    for source in re.findall(rf'src="[^"]*static/games/{game}/([^"]+)"', rules_html(game)):
        assert (GAMES[game].folder / "web" / source).is_file()
    assert "<img" not in rules_html(game, pictures=False)


def test_rulings_stand_apart_from_the_printed_rules():
    printed, ours = re.search(r'id="S6">(.*?)book-rulings(.*?)</div>', rules_html(SLAP), re.DOTALL).groups()
    assert "twice running" in printed
    assert "Our ruling" in ours
    assert "Only fruit can match" in ours


def test_the_table_of_targets_is_the_real_one():
    rows = re.findall(r"\| (\d+) to (\d+) \| (\d) \| (\d) \|", book_for(CRAP).rules["C10"].text)
    # The later row has the last word on five players.
    listed = {
        size: (int(win), int(half))
        for low, high, win, half in rows
        for size in range(int(low), int(high) + 1)
    }
    assert listed == {size: (target := target_for(size, Options()), target // 2) for size in range(3, 11)}


def test_the_deck_that_is_shown_is_the_real_one():
    rule = book_for(SLAP).rules["S2"]
    assert set(rule.cards) == set(DECK)
    assert f"{len(DECK)} cards**: {DECK.count('peach')} of each fruit" in rule.rulings[0]


def test_the_paces_are_the_real_ones():
    relaxed, normal, frantic = (Timing().beat(pace) / 1000 for pace in ("relaxed", "normal", "frantic"))
    assert f"{relaxed}, {normal} or {frantic} seconds" in rules_html(SLAP)
    assert f"within {SLOW_HAND} milliseconds" in rules_html(SLAP)
