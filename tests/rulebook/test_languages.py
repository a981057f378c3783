"""A language is one folder of data, and every language's data fits the English."""

import re
import shutil

import pytest
from fluent.syntax import ast, parse

from slaphappy.engine import words
from slaphappy.engine.errors import BadInput
from slaphappy.rulebook import sources
from slaphappy.rulebook.book import book_for
from slaphappy.rulebook.chat import chat_for
from slaphappy.rulebook.html import rules_html
from slaphappy.rulebook.lexicon import lists_for
from slaphappy.rulebook.topics import topics_for

SLAP = "slap-dem-cheeks"
EVERY = [(game, language) for game in sources.with_chats() for language in sources.languages()]
ESPERANTO = {
    "rulebook/lexicon.toml": '[concepts]\nis = "ĉu"\ni = "mi"\ncan = "rajtas"\nself = "mem"\non = "sur"\n',
    "rulebook/answers.ftl": "yes = Jes. { $why }\nno = Ne. { $why }\n",
    f"{SLAP}/rulebook/lexicon.toml": '[concepts]\npeach = "persik*"\nslap = "frap*"\nwedgie = "tiri"\n',
    f"{SLAP}/rulebook/answers.ftl": "S14-target = Nur alian ludanton.\n"
    "S4-start = La plej bela.\n .asked = Kiu komencas?\n",
}


def test_a_new_language_needs_no_code_and_no_training(tmp_path, monkeypatch):
    shutil.copytree(words.LOCALES / "en", tmp_path / "en")
    book = (sources.folder_of(SLAP) / "book.toml").read_text("utf-8").replace("Who starts", "Kiu komencas")
    for name, text in (ESPERANTO | {f"{SLAP}/rulebook/book.toml": book}).items():
        (file := tmp_path / "eo" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    monkeypatch.setattr(words, "LOCALES", tmp_path)
    chat = chat_for(SLAP, "eo-XX")
    assert chat.ask("Ĉu mi rajtas tiri mem?").answer == "Ne. Nur alian ludanton."
    assert chat.ask("Persiko sur persiko, ĉu mi rajtas frapi?").answer.startswith("Jes.")
    assert chat.ask("kiu komencas").answer == "La plej bela."
    assert "Kiu komencas" in rules_html(SLAP, language="eo")


def test_an_unknown_language_is_refused_by_name():
    with pytest.raises(BadInput, match=r"not written in '\.\./xx'.*en"):
        chat_for(SLAP, "../xx")


def concepts(game, language):
    return {
        concept for lists in lists_for(game, language) for key in lists.concepts for concept in key.split()
    }


def variables(game, language):
    """By message or attribute."""
    found = {}
    for folder in sources.folders(game, language):
        source = (folder / "answers.ftl").read_text("utf-8")
        for entry in parse(source).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                parts = {"": entry.value, **{f".{each.id.name}": each.value for each in entry.attributes}}
                for name, part in parts.items():
                    found[entry.id.name + name] = {
                        *re.findall(r"\$(\w+)", source[part.span.start : part.span.end])
                    }
    return found


@pytest.mark.parametrize(("game", "language"), EVERY)
def test_a_language_has_every_message_with_the_same_variables_and_only_known_concepts(game, language):
    english, own = variables(game, "en"), variables(game, language)
    assert own | {"you": set()} == english
    assert {each for each in concepts(game, language) if not each.isdecimal()} <= concepts(game, "en")
    assert list(book_for(game, language).titles) == list(book_for(game).titles)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "language"), EVERY)
def test_every_question_that_the_chat_offers_gets_its_own_answer(game, language):
    catalogue, chat = sources.catalogue(game, language), chat_for(game, language)
    for topic in topics_for(game).topics:
        if question := catalogue.say(f"{topic}.asked"):
            reply, rule = chat.ask(question, after="what about that"), topic.partition("-")[0]
            assert not reply.suggestions, question
            assert rule not in chat.book.rules or reply.rules[0] == rule, question


@pytest.mark.parametrize("game", sources.with_chats())
def test_cases_name_only_messages_that_exist(game):
    messages = variables(game, "en")
    for name, topic in topics_for(game).topics.items():
        assert {name, *(f"{name}.{case}" for case in topic.cases)} <= {*messages}
