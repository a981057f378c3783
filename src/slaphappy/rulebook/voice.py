"""Putting what the chat has to say into one language."""

from babel import Locale
from babel.lists import format_list

from slaphappy.engine.referee import Facts, Said
from slaphappy.engine.words import Param
from slaphappy.rulebook import sources

# Languages that put no space between sentences.
UNSPACED = ("ja", "zh")
AT_A_TABLE = "table"


class Voice:
    def __init__(self, game: str, language: str) -> None:
        self._catalogue = sources.catalogue(game, language)
        self._locale = Locale.parse(language, sep="-")

    def say(self, key: str, facts: Facts | None = None) -> str:
        """The message, or "" if there is none. Any message may be worded otherwise for a room."""
        facts = facts or {}
        plain = {name: fact for name, fact in facts.items() if isinstance(fact, (int, str))}
        params = {name: self._param(fact, plain) for name, fact in facts.items()}
        at_table = (
            AT_A_TABLE in facts and "." not in key and self._catalogue.say(f"{key}.{AT_A_TABLE}", **params)
        )
        return at_table or self._catalogue.say(key, **params)

    def sentences(self, *sentences: str) -> str:
        return ("" if self._locale.language in UNSPACED else " ").join(filter(None, sentences))

    def _param(self, fact: int | str | Said | list[Said], known: Facts) -> Param:
        if isinstance(fact, Said):
            return self.say(fact.message, {**known, **fact.facts})
        if isinstance(fact, list):
            return format_list([str(self._param(each, known)) for each in fact], locale=self._locale)
        return fact
