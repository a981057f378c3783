from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slaphappy.rulebook import model, training
from slaphappy.rulebook.answers import answers_for
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.chat import LONGEST_QUESTION, BadQuestion, chat_for
from slaphappy.rulebook.sources import with_rulebooks
from slaphappy.rulebook.words import split

CRAP, SLAP = "crap-or-slap", "slap-dem-cheeks"
EXAMPLES = (Path(__file__).parents[1] / "examples" / "questions.tsv").read_text("utf-8")


def ask(game, question):
    return chat_for(game).ask(question)


@pytest.mark.parametrize("game", with_rulebooks())
def test_the_model_was_trained_on_todays_data(game):
    fresh = training.digest(training.examples_for(game))
    assert model.load(game).trained_on == fresh, "run: python -m slaphappy.rulebook.training"


def test_training_learns_the_rule_and_then_the_answer():
    taught = [
        training.Example(training.Question("", (rule,), label), dict.fromkeys(words.split(), 1.0))
        for rule, label, words in [
            ("S11", "S11 what", "bouncer what"),
            ("S11", "S11 lasts", "bouncer long"),
            ("S13", "S13 lasts", "peek long"),
            ("-", "- world", "pizza what"),
        ]
    ]
    trained = training.train(taught)
    scores = trained.scores({"long": 1.0, "bouncer": 1.0, "unheard-of": 1.0})
    assert trained.rules(scores)[0] == "S11"
    assert scores["S11 lasts"] > scores["S11 what"]


@pytest.mark.parametrize(
    ("game", "example"),
    [
        pytest.param(game, each, id=each.text)
        for game in with_rulebooks()
        for each in training.read_labelled(EXAMPLES, game)
    ],
)
def test_an_example_question_gets_its_rule_first(game, example):
    assert (*ask(game, example.text).rules, "-")[0] in example.rules


@pytest.mark.parametrize("game", with_rulebooks())
def test_no_example_question_is_trained_on(game):
    taught = {tuple(split(each.text)) for each in training.questions_for(game, answers_for(game))}
    assert not taught & {tuple(split(each.text)) for each in training.read_labelled(EXAMPLES, game)}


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
        (CRAP, "can 14 people play", "C2", "14 is too many"),
        (SLAP, "how many cards each with 5", "S3", "9 each, and one more for the first 3"),
        (SLAP, "how many cards do six people get", "S3", "come to 8 each."),
        (SLAP, "how many tries on a plus three", "S16", "3 flips"),
        (SLAP, "how many cherries in the deck", "S2", "8 Cherry cards"),
        (SLAP, "does cherry +2 cherry count", "S7", "is a sandwich. Slap it!"),
        (SLAP, "does banana peach peach count", "S6", "ends in a double"),
        (SLAP, "melon banana cherry melon?", "S7", "is no slap"),
        (SLAP, "does melon cherry count", "S6", "is no slap"),
        (SLAP, "bouncer banana banana", "S11", "the Bouncer blocks it"),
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


@pytest.mark.parametrize("game", with_rulebooks())
@pytest.mark.parametrize(
    "question", ["how many moons does Saturn have", "who is Dolly Parton", "🎉🎉", "你好", "...", "<b>hi</b>"]
)
def test_it_says_when_the_rules_do_not_cover_a_question(game, question):
    reply = ask(game, question)
    assert reply.rules == ()
    assert "don't cover" in reply.answer


def test_it_makes_up_no_rule_for_a_number_that_has_none():
    reply = ask(CRAP, "what is C14")
    assert reply.rules == ()
    assert "no rule C14" in reply.answer


def test_a_house_rule_is_linked_to_but_is_no_rule():
    reply = ask(CRAP, "are we allowed to write our own answers")
    assert (reply.rules, reply.note) == ((), "blanks")


@pytest.mark.parametrize(
    ("question", "message"), [("", "empty"), (" \n\t", "empty"), ("slap " * 200_000, "too long")], ids=len
)
def test_an_empty_or_enormous_question_is_refused(question, message):
    with pytest.raises(BadQuestion, match=message):
        ask(SLAP, question)


@pytest.mark.parametrize("game", with_rulebooks())
def test_the_suggested_questions_have_answers(game):
    assert all(ask(game, question).rules for question in book_for(game).suggestions)


WORDS = st.sampled_from(
    [*split("with for to of us players rule s c peach plus2 bouncer round"), "+", "²", "٣"]
)
QUESTIONS = st.lists(WORDS | st.integers(0, 99999).map(str) | st.text(max_size=8), min_size=1).map(" ".join)


@given(st.sampled_from(sorted(with_rulebooks())), QUESTIONS.filter(lambda text: text.strip()))
def test_any_question_gets_a_whole_answer_and_only_real_rules(game, question):
    reply = ask(game, question[:LONGEST_QUESTION].strip() or "?")
    assert reply.answer and "{" not in reply.answer
    assert set(reply.rules) <= set(book_for(game).rules)
    assert len(set(reply.rules)) == len(reply.rules) <= 3
