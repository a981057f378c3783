"""The rulebook as HTML with no page round it, for the rules page, the in-game panel and printed sheets."""

import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from slaphappy.rulebook import sources
from slaphappy.rulebook.book import book_for

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_RULE_NUMBER = re.compile(r"\b[A-Z]\d{1,2}\b", re.ASCII)


def _markdown(text: str) -> Markup:
    return Markup(_MARKDOWN.render(_RULE_NUMBER.sub(r"[\g<0>](#\g<0>)", text)))


_TEMPLATES = Environment(
    loader=PackageLoader("slaphappy.rulebook"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(markdown=_markdown)


@cache
def rules_html(
    game: str, root: str = "", *, pictures: bool = True, language: str = sources.ENGLISH
) -> Markup:
    """One <article>, with headings from <h2> down. Without pictures it has only the numbered rules' words."""
    template = _TEMPLATES.get_template("book.html" if pictures else "brief.html")
    return Markup(
        template.render(
            book=book_for(game, language),
            slug=game,
            root=root,
            t=sources.catalogue(game, language).say,
            language=sources.written_in(game, language),
            chat=game in sources.with_chats(),
        )
    )
