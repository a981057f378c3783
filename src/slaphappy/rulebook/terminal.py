"""The rulebook as a terminal shows it."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.markdown import Markdown
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from slaphappy.engine.words import LOCALES, catalogue
from slaphappy.rulebook.book import Book, Example, Rule
from slaphappy.rulebook.sources import ENGLISH

WIDEST = 100
_say = catalogue(ENGLISH, LOCALES / ENGLISH / "rulebook" / "answers.ftl").say


def whole(book: Book) -> Group:
    return Group(*_parts(book))


def one(book: Book, rule: Rule) -> Group:
    body: list[RenderableType] = [Markdown(rule.text)] if rule.text else []
    body += [_labelled(_say("book-ruling"), "yellow", Markdown(ruling)) for ruling in rule.rulings]
    body += [_labelled("Example:", "green", _example(book, example)) for example in rule.example]
    return Group(Text.assemble((rule.number, "bold cyan"), " ", (rule.title, "bold")), _indented(*body))


def _parts(book: Book) -> Iterator[RenderableType]:
    yield from (
        Text(book.title, "bold magenta"),
        "",
        Markdown(book.summary),
        "",
        Text(_say("book-explained")),
        "",
    )
    yield Text("Contents", "bold magenta")
    yield _indented(*(Text(f"{section.title} {section.span}".strip()) for section in book.section))
    for section in book.section:
        yield from ("", Text(section.title, "bold magenta"), Text("=" * len(section.title), "magenta"))
        if section.text:
            yield Markdown(section.text)
        for rule in section.rule:
            yield from ("", one(book, rule))
        for note in section.note:
            yield from ("", Text(note.title, "bold"), _indented(Markdown(note.text)))


def _example(book: Book, example: Example) -> Text:
    steps = [f"  {book.caption(step)}" for step in example.moves]
    outcome = _say("book-wins" if example.winner else "book-next", name=example.winner or example.next or "")
    counts = ", ".join(f"{who} {example.before[who]} -> {after}" for who, after in example.after.items())
    return Text("\n".join((example.caption, *steps, f"{book.counts}: {counts}. {outcome}")))


def _labelled(label: str, colour: str, body: RenderableType) -> Table:
    row = Table.grid(padding=(0, 1))
    row.add_row(Text(label, colour), body)
    return row


def _indented(*parts: RenderableType) -> Padding:
    return Padding(Group(*parts), (0, 0, 0, 4), expand=False)
