"""`slaphappy rules` and `slaphappy ask`."""

import json
import os
import re

import pytest

from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.sources import with_rulebooks
from tests.cli.test_commands import refusal, run

pytestmark = pytest.mark.slow

SLAP = "slap-dem-cheeks"


@pytest.mark.parametrize("game", with_rulebooks())
def test_rules_prints_every_rule_even_on_an_ascii_terminal(game):
    done = run("rules", game, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert re.findall(r"^([CS]\d+) ", done.stdout, re.MULTILINE) == list(book_for(game).rules)
    assert "Ruling:" in done.stdout
    assert "**" not in done.stdout


def test_rules_prints_one_rule_by_its_number():
    printed = run("rules", SLAP, "s11").stdout
    assert printed.startswith("S11 Bouncer")
    assert "Bo 10 -> 6" in printed
    assert "S12 " not in printed


def test_ask_prints_the_answer_and_its_rule():
    printed = run("ask", "crap-or-slap", "what", "do", "we", "play", "to", "with", "nine?").stdout
    assert printed.startswith("With 9 players you play to 4.")
    assert "Rule C10" in printed


def test_ask_prints_json_with_the_best_rule_first_or_none():
    reply = json.loads(run("ask", SLAP, "can I wedgie myself", "--json").stdout)
    assert (reply["rules"][0], reply["verdict"], reply["suggestions"]) == ("S14", "no", [])
    assert reply["answer"].startswith("No.")
    followed = run(
        "ask", SLAP, "and a bouncer first?", "--after", "peach peach, slap?", "--json", "--language", "en"
    )
    assert json.loads(followed.stdout)["cards"] == ["bouncer", "peach", "peach"]
    assert json.loads(run("ask", SLAP, "is it going to snow", "--json").stdout)["rules"] == []


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("ask", SLAP, ""), "empty"),
        (("ask", SLAP, "why " * 5000, "--json"), "too long"),
        (("ask", "whist", "who starts"), "unknown game 'whist'"),
        (("rules", "whist"), "unknown game 'whist'"),
        (("ask", SLAP, "who starts", "--language", "xx"), "not written in 'xx'"),
        (("rules", SLAP, "C1"), "S1 to S22"),
    ],
)
def test_bad_input_gets_one_line(args, cause):
    assert cause in refusal(*args)
