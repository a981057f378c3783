"""`slaphappy rules` and `slaphappy ask`: the rulebook and its chat, in a terminal."""

import json
from typing import Annotated

import typer

from slaphappy.engine.errors import BadInput

JSON_KEYS = ("answer", "rules", "verdict", "suggestions", "cards", "after")

Game = Annotated[str, typer.Argument(metavar="GAME", help="The game's name, as in its rulebook's address.")]


def rules(
    game: Game,
    number: Annotated[
        str | None, typer.Argument(metavar="[RULE]", help="Print only the rule with this number.")
    ] = None,
) -> None:
    """Print a game's rulebook."""
    from rich.console import Console

    from slaphappy.rulebook import terminal
    from slaphappy.rulebook.book import book_for

    book = book_for(game)
    if number is not None and number.upper() not in book.rules:
        numbers = list(book.rules) or ["none"]
        raise BadInput(
            f"{game} has no rule {number[:20]!r}: its rules run from {numbers[0]} to {numbers[-1]}."
        )
    console = Console(highlight=False)
    console.width = min(console.width, terminal.WIDEST)
    console.print(terminal.whole(book) if number is None else terminal.one(book, book.rules[number.upper()]))


def ask(
    game: Game,
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="In everyday words.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON for a script.")] = False,
    after: Annotated[
        str, typer.Option(metavar="QUESTION", help="The last question, if this follows it up.")
    ] = "",
    language: Annotated[str, typer.Option(metavar="CODE", help="The question's language.")] = "en",
) -> None:
    """Answer a question about a game's rules."""
    from slaphappy.rulebook.chat import chat_for

    chat = chat_for(game, language)
    reply = chat.ask(" ".join(question), after=after)
    if as_json:
        print(json.dumps({key: getattr(reply, key) for key in JSON_KEYS}))
        return
    titles = chat.book.titles
    print(reply.answer)
    for suggestion in reply.suggestions:
        print(f"  - {suggestion}")
    if reply.cards:
        print("\nThe cards, as they fell:", ", ".join(chat.book.cards[card] for card in reply.cards))
    if reply.rules:
        first, *others = reply.rules
        print(f"\nRule {first}, {titles[first]}. Read it with: slaphappy rules {game} {first}")
        if others:
            print("See also:", "; ".join(f"{rule}, {titles[rule]}" for rule in others) + ".")
