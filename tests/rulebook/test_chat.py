import csv
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slaphappy.engine.referee import Word
from slaphappy.rulebook import model, sources
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.chat import LONGEST_QUESTION, BadQuestion, chat_for
from slaphappy.rulebook.sources import with_chats
from slaphappy.rulebook.topics import topics_for
from slaphappy.rulebook.training.samples import digest, samples
from slaphappy.rulebook.voice import Voice

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"


def rows(name):
    lines = (Path(__file__).parents[1] / "examples" / name).read_text("utf-8").splitlines()
    return list(
        csv.DictReader((line for line in lines if line[0] != "#"), delimiter="\t", quoting=csv.QUOTE_NONE)
    )


def ask(game, question):
    *earlier, last = question.split(" >> ")
    return chat_for(game).ask(last, after="\n".join(earlier))


def test_the_model_was_trained_on_todays_samples():
    assert model.load(model.FILE).about.trained_on == digest(), "run: make chat"


@pytest.mark.slow
@pytest.mark.parametrize("game", with_chats())
def test_every_sample_has_a_real_topic_sense_and_marks(game):
    every = [sample for language in sources.languages() for sample in samples(game, language)]
    assert [(fault, each.text) for each in every for fault in each.faults(topics_for(game))] == []
    assert {*topics_for(game).topics} <= {sample.topic for sample in every}


@pytest.mark.parametrize("row", rows("questions.tsv"), ids=lambda row: row["question"])
def test_an_example_question_gets_its_rule_first(row):
    assert (*ask(row["game"], row["question"]).rules, "-")[0] in row["rules"].split(",")


@pytest.mark.slow
def test_known_questions_never_get_a_wrong_answer_and_seldom_an_unsure_one():
    """They are among the samples, so this guards what was learned. `make bench-ask` asks new ones."""
    known, wrong, unsure = rows("referee.tsv"), [], []
    for row in known:
        reply = ask(row["game"], row["question"])
        cites = (*reply.rules, "-")[0] in row["rules"].split(",")
        says = re.search(row["must_say"] or "", reply.answer, re.IGNORECASE)
        if reply.suggestions and not reply.verdict:
            unsure.append(row["question"])
        elif not (cites and says) or (reply.verdict or "") != row["verdict"]:
            wrong.append((row["question"], reply))
    assert wrong == []
    assert len(unsure) <= 0.015 * len(known), unsure


def test_a_verdict_opens_the_answer():
    assert ask(SLAP, "can I wedgie myself").answer.startswith("No. Whoever flips a Wedgie")


def test_outside_a_room_the_printed_rule_comes_first_and_ours_is_marked():
    assert re.match(
        "The printed rules have no penalty.*house rule of ours", ask(SLAP, "penalty for a wrong slap?").answer
    )
    assert re.match(
        "The printed rules give no count.*Our mix has 48", ask(SLAP, "how many cards are there").answer
    )
    assert "our ruling" in ask(SLAP, "what if nobody has any cards left").answer


def test_a_vague_question_gets_questions_to_choose_from():
    reply = ask(SLAP, "what about the thingy")
    assert (reply.verdict, len(reply.suggestions)) == (None, 3)
    assert "don't cover" not in reply.answer


def test_a_vast_number_can_still_be_said():
    facts = {"players": Word("9" * 40).amount, "fewest": 2, "most": 10}
    assert "too many" in Voice(CRAP, "en").say("C2-players.too_many", facts)


def test_a_game_that_the_model_has_not_met_gets_a_message():
    with pytest.raises(sources.Missing, match="noughts, which brings no model"):
        model.load(model.FILE).read("noughts", [model.IN_ENGLISH, "help"])


def test_a_half_typed_question_is_completed():
    assert "How long does a Bouncer last?" in chat_for(SLAP).suggest("how long does the boun")


def test_a_new_question_is_not_taken_for_a_follow_up():
    alone = ask(SLAP, "cherry melon cherry, can I slap?")
    second = ask(SLAP, "what does the bouncer do >> cherry melon cherry, can I slap?")
    assert (second.answer, second.cards) == (alone.answer, alone.cards)


def test_a_question_of_more_words_than_the_model_reads_gets_no_verdict():
    reply = ask(SLAP, "bouncer " + "a b " * 100 + "peach peach, can I slap?")
    assert (reply.verdict, bool(reply.suggestions)) == (None, True)


def test_a_chain_of_follow_ups_keeps_its_subject():
    after = ""
    for question in ("how many to win with 4 players", "and with 6?", "and with 9?"):
        reply = chat_for(CRAP).ask(question, after=after)
        after = reply.after
    assert reply.answer == "With 9 players you play to 4."


@pytest.mark.parametrize(
    ("game", "question", "rule", "says"),
    [
        (CRAP, "what do we play to with nine?", "C10", "With 9 players you play to 4."),
        (CRAP, "wht do we paly to wiht 4", "C10", "With 4 players you play to 8."),
        (CRAP, "me and 5 friends, what's the target", "C10", "With 6 players you play to 6."),
        (CRAP, "how many to win with five", "C10", "6, unless the host picks 8"),
        (CRAP, "what do we play to with 2", "C13", "play to 8"),
        (CRAP, "what do we play to with 12", "C10", "10 players at most"),
        (CRAP, "when does round 2 start with 9", "C8", "has 2 points"),
        (CRAP, "first to 6, when is round two", "C8", "has 3 points"),
        (CRAP, "smallest deck for 6 players", "C11", "at least 60 cards"),
        (CRAP, "smallest deck for two players", "C11", "at least 36 cards"),
        (CRAP, "4 players and only 40 cards, is that enough", "C11", "No. With 4 players"),
        (CRAP, "three couples, what do we play to", "C10", "With 6 players you play to 6."),
        (CRAP, "can 14 people play", "C2", "14 is too many"),
        (SLAP, "how many cards each with 5", "S3", "9 each, and the first 3"),
        (SLAP, "how many cards do six people get", "S3", "come to 8 each."),
        (SLAP, "how many tries on a plus three", "S16", "3 flips"),
        (SLAP, "how many cherries in the deck", "S2", "has 8 of that card"),
        (SLAP, "does cherry +2 cherry count", "S7", "Yes. That's a sandwich"),
        (SLAP, "does banana peach peach count", "S6", "Peach on Peach is a double"),
        (SLAP, "melon banana cherry melon?", "S7", "No. There's nothing to slap"),
        (SLAP, "does melon cherry count", "S6", "No. There's nothing to slap"),
        (SLAP, "bouncer banana banana", "S11", "Bouncer blocks this chance"),
        (SLAP, "wat does teh bouncr do", "S11", "blocks the next good slap"),
        (SLAP, "how long does a bouncer stay around", "S11", "waits for the next good chance"),
        (SLAP, "what does s14 say?", "S14", "buries 2"),
        (SLAP, "rule 7", "S7", "exactly one card between"),
    ],
)
def test_the_answer_is_direct_and_uses_the_questions_numbers(game, question, rule, says):
    reply = ask(game, question)
    assert reply.rules[0] == rule
    assert says in reply.answer


@pytest.mark.parametrize("game", with_chats())
@pytest.mark.parametrize("question", ["how many moons does Saturn have", "who is Dolly Parton", "<b>hi</b>"])
def test_it_says_when_the_rules_do_not_cover_a_question(game, question):
    reply = ask(game, question)
    assert reply.rules == ()
    assert "don't cover" in reply.answer


def test_it_makes_up_no_rule_for_a_number_that_has_none():
    reply = ask(CRAP, "what is C14")
    assert reply.rules == ()
    assert "no rule C14" in reply.answer


def test_a_house_rule_is_linked_to_and_is_off_outside_a_room():
    reply = ask(CRAP, "are we allowed to write our own answers")
    assert (reply.verdict, reply.note) == ("no", "blanks")


@pytest.mark.parametrize(
    ("question", "message"), [("", "empty"), (" \n\t", "empty"), ("slap " * 200_000, "too long")], ids=len
)
def test_an_empty_or_enormous_question_is_refused(question, message):
    with pytest.raises(BadQuestion, match=message):
        ask(SLAP, question)


@pytest.mark.parametrize("game", with_chats())
def test_the_suggested_questions_have_answers(game):
    assert all(ask(game, question).rules for question in book_for(game).suggestions)


WORDS = st.sampled_from(
    re.split(
        " ",
        "with for to of us players rule s c peach peaches +2 bouncer round on under between slap"
        " double sandwich not have win bots 2 , ? + ² ٣",
    )
)
QUESTIONS = st.lists(WORDS | st.integers(0, 99999).map(str) | st.text(max_size=8), min_size=1).map(" ".join)


@given(st.sampled_from(sorted(with_chats())), QUESTIONS.filter(lambda text: text.strip()))
def test_any_question_gets_a_whole_answer_and_only_real_rules(game, question):
    reply = ask(game, question[:LONGEST_QUESTION].strip() or "?")
    assert reply.answer and "{" not in reply.answer
    assert set(reply.rules) <= set(book_for(game).rules)
    assert len(set(reply.rules)) == len(reply.rules) <= 3
