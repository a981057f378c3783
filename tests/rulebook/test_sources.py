"""A game in a package of its own may have a book and no chat, or neither."""

from types import SimpleNamespace

import pytest

from slaphappy.games import GAMES
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.chat import chat_for
from slaphappy.rulebook.html import rules_html
from slaphappy.rulebook.sources import Missing


def test_a_rulebook_is_found_in_its_games_package_and_is_optional(tmp_path, monkeypatch):
    (folder := tmp_path / "noughts" / "rulebook").mkdir(parents=True)
    monkeypatch.setitem(GAMES, "noughts", SimpleNamespace(folder=folder.parent, has_rulebook=True))
    with pytest.raises(Missing, match="noughts has no rulebook"):
        book_for("noughts")
    (folder / "book.toml").write_text('title = "Noughts"\nsummary = "Three in a row."\nsection = []\n')
    assert "Three in a row." in rules_html("noughts")
    with pytest.raises(Missing, match="no chat"):
        chat_for("noughts")
