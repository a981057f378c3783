"""The rulebook's pages and the chat, over HTTP."""

import pytest

from harness.tables import post, table_of
from slaphappy.client import Client, Refused
from slaphappy.client import commands as c
from slaphappy.rulebook.sources import with_rulebooks
from tests.client.refusals import refusal

CRAP = "crap-or-slap"


async def ask(http, server, question, room=None, token=""):
    return await post(http, f"{server.url}/api/rules/{CRAP}/ask", {"question": question, "room": room}, token)


@pytest.mark.parametrize("game", with_rulebooks())
async def test_the_page_holds_the_whole_book_with_no_room_and_no_script(http, server, game):
    page, book = [await (await http.get(f"{server.url}/rules/{game}{end}")).text() for end in ("", "/book")]
    assert 'id="house-rules"' in book
    assert book in page


async def test_an_unknown_game_has_no_rules(http, server):
    assert (await http.get(f"{server.url}/rules/snap")).status == 404
    assert (await http.post(f"{server.url}/api/rules/snap/ask", json={"question": "hi"})).status == 404


async def test_an_answer_links_to_its_rule_and_the_next_likeliest(http, server):
    answered = await ask(http, server, "does the dummy get points")
    assert answered["links"] == [{"anchor": "C13", "title": "Winning with two", "number": "C13"}]
    overview = await ask(http, server, "how do we play")
    assert [other["number"] for other in overview["others"]] == ["C4", "C5"]


async def test_it_gives_verdicts_follows_up_suggests_and_rules_on_tapped_cards(http, server):
    rules = f"{server.url}/api/rules/slap-dem-cheeks"
    answered = await post(
        http, f"{rules}/ask", {"question": "and then a melon?", "after": "peach peach, slap?"}
    )
    assert (answered["verdict"], answered["suggestions"]) == ("no", [])
    assert answered["cards"] == ["peach", "peach", "melon"]
    assert (
        "Who goes first?"
        in (await post(http, f"{rules}/suggest", {"question": "who goes fi"}))["suggestions"]
    )
    steps = (await post(http, f"{rules}/what-if", {"cards": ["peach", "peach"]}))["steps"]
    assert [step["verdict"] for step in steps] == ["no", "yes"]


async def test_a_member_or_a_big_screen_gets_answers_about_its_table(http, server):
    host, guest, _ = await table_of(http, server.url, CRAP, 3)
    screen = await Client.join(http, server.url, host.code, "", kind="screen")
    await host.send(c.Configure(first=1))
    await host.start()
    assert "It's your move" in (await ask(http, server, "whose turn is it", host.code, host.token))["answer"]
    for other in (guest, screen):
        assert (
            "for Player 1" in (await ask(http, server, "whose turn is it", host.code, other.token))["answer"]
        )


async def test_a_rooms_code_alone_tells_nothing(http, server):
    (host,) = await table_of(http, server.url, CRAP, 1)
    with refusal("unknown_token"):
        await ask(http, server, "whose turn is it", host.code)


@pytest.mark.parametrize(
    ("question", "message"),
    [(" ", "is empty"), ("a" * 501, "too long"), ("a" * 100_000, "too large"), (7, "cannot be read")],
    ids=["empty", "long", "enormous", "number"],
)
async def test_a_bad_question_gets_a_clear_message(http, server, question, message):
    with pytest.raises(Refused, match=message):
        await ask(http, server, question)
