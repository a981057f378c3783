"""Check each translation against the English: nothing missing or stale, and no wrong placeholder."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

from fluent.syntax import ast, parse
from fluent.syntax.serializer import serialize_pattern
from fluent.syntax.visitor import Visitor

from slaphappy import languages
from slaphappy.engine.deck import LONGEST_TEXT, PLAYER
from slaphappy.engine.words import LOCALES
from slaphappy.games import GAMES

# The games that ship with slaphappy, and those of their packs that every language has.
OURS = [game for game in GAMES.values() if game.folder.is_relative_to(LOCALES.parent)]
PACKS = 2
PLURALS = {"zero", "one", "two", "few", "many", "other"}
STAMPS = "translated-from.json"


class Placeholders(Visitor):
    def __init__(self, pattern: ast.Pattern) -> None:
        self.used: set[str] = set()
        self.shown: set[str] = set()
        self.variants: set[str] = set()
        self.visit(pattern)

    def visit_Placeable(self, node: ast.Placeable) -> None:
        if isinstance(node.expression, ast.VariableReference):
            self.shown.add(node.expression.id.name)
        self.generic_visit(node)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.used.add(node.id.name)

    def visit_Variant(self, node: ast.Variant) -> None:
        if isinstance(node.key, ast.Identifier) and node.key.name not in PLURALS:
            self.variants.add(node.key.name)
        self.generic_visit(node)


def catalogues(tag: str) -> dict[str, list[Path]]:
    found = {
        "shell": sorted((LOCALES / tag).glob("*.ftl")),
        "rulebook": [LOCALES / tag / "rulebook/answers.ftl"],
    }
    for game in OURS:
        own, shared = languages.folders(tag, game.slug)
        found[game.slug] = sorted((own if tag == "en" else shared).glob("*.ftl"))
        found[f"{game.slug}/rulebook"] = [(game.folder if tag == "en" else shared) / "rulebook/answers.ftl"]
    return found


def messages(tag: str, faults: list[str]) -> dict[str, ast.Pattern]:
    found = {}
    for part, files in catalogues(tag).items():
        for entry in (one for file in files if file.is_file() for one in parse(file.read_text("utf-8")).body):
            if isinstance(entry, ast.Junk):
                faults.append(f"{part}: this is not Fluent: {(entry.content or '')[:60]!r}")
            elif isinstance(entry, ast.Message) and entry.value:
                if (key := f"{part}: {entry.id.name}") in found:
                    faults.append(f"{key} is there twice")
                found[key] = entry.value
    return found


def stamps_of(english: dict[str, ast.Pattern]) -> dict[str, int]:
    texts = {key: serialize_pattern(pattern) for key, pattern in english.items()}
    texts |= {
        f"{game.slug}: book.toml": (game.folder / "rulebook/book.toml").read_text("utf-8") for game in OURS
    }
    return {key: crc32(text.encode()) for key, text in texts.items()}


def message_faults(english: dict[str, ast.Pattern], theirs: dict[str, ast.Pattern]) -> Iterator[str]:
    yield from (f"{key} is not in the English" for key in theirs if key not in english)
    for key, pattern in english.items():
        if key not in theirs:
            yield f"{key} is missing"
            continue
        ours, found = Placeholders(pattern), Placeholders(theirs[key])
        if not ours.shown <= found.used <= ours.used or ours.variants != found.variants:
            yield f"{key} must use {sorted(ours.used)}, and the variants {sorted(ours.variants)}"


def card_faults(tag: str) -> Iterator[str]:
    for game in OURS:
        for pack, deck in list(game.packs.items())[:PACKS]:
            file = LOCALES / tag / game.slug / "cards" / f"{pack}.json"
            theirs = json.loads(file.read_text("utf-8")) if file.is_file() else {}
            texts = {deck.name, *deck.situations, *deck.reactions}
            yield from (f"{pack}: {text!r} is missing" for text in sorted(texts - theirs.keys()))
            for text, said in theirs.items():
                if text not in texts:
                    yield f"{pack}: {text!r} is not in the English"
                elif not 0 < len(said) <= LONGEST_TEXT or len(PLAYER.findall(said)) != len(
                    PLAYER.findall(text)
                ):
                    yield f"{pack}: {said!r} is empty or too long, or differs in naming a player"
            if len(set(theirs.values())) < len(theirs):
                yield f"{pack}: two cards read the same"


def faults_of(tag: str, accept: bool) -> list[str]:
    faults: list[str] = []
    english = messages("en", faults)
    if tag == "en":
        return faults
    theirs, file, stamps = messages(tag, faults), LOCALES / tag / STAMPS, stamps_of(english)
    faults += [*message_faults(english, theirs), *card_faults(tag)]
    if accept:
        file.write_text(json.dumps(stamps, indent=0, sort_keys=True) + "\n", "utf-8", newline="\n")
    then = json.loads(file.read_text("utf-8")) if file.is_file() else {}
    changed = [key for key, stamp in stamps.items() if then.get(key) != stamp]
    return faults + [f"{key} is stale" for key in changed if key in theirs or key not in english]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*")
    parser.add_argument("--accept", action="store_true", help="note that they match today's English")
    options = parser.parse_args()
    if options.accept and not options.languages:
        parser.error("name the languages that you have brought up to date")
    tags = options.languages or languages.languages()
    sys.exit("\n".join(f"{tag}, {fault}" for tag in tags for fault in faults_of(tag, options.accept)) or None)


if __name__ == "__main__":
    main()
