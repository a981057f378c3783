"""What the reader has to say, kept as a message's key and parameters until the language is known."""

from functools import cache

from msgspec import Struct

from slaphappy.engine.words import LOCALES, Catalogue, catalogue

FILE = "deck_files.ftl"

# A screen has controls where the command line has flags.
_WITH_FLAGS = {
    "as_header": "{text} was left out as a header. If it is a card, say so with --no-header.",
    "not_header": "{text} was read as a card. If it is a header, say so with --header.",
    "both_halves": "{text} was read as both halves. If the second is only a label, say so with --columns.",
    "no_pack": "There is no pack named {name}. The file has {others}.",
    "half": "There is only one column or list of cards, from {place} ({text}), and nothing says which half "
    "they are. Say so with --half situations or --half reactions.",
    "columns": 'Cannot tell which columns hold the cards, from {place} ({text}). Name them "Situation" and '
    '"Reaction" in a first row, or say so with --columns {roles} (or with --half, if they are all of one '
    "half).",
    "header": "Cannot tell whether {place} ({text}) is a header or a card. "
    "Say so with --header or --no-header.",
}
# These choose among a message's variants.
_SELECTORS = frozenset({"why", "half", "things", "kind", "question"})


class Note(Struct, frozen=True):
    """The message `deck_KEY`. Its `str` is the English that the command line and programs get."""

    key: str
    params: "dict[str, str | int | Note]" = {}

    def __str__(self) -> str:
        return self.said("")

    def said(self, language: str) -> str:
        """As a screen in that language shows it."""
        params = {
            name: value.said(language) if isinstance(value, Note) else value
            for name, value in self.params.items()
        }
        if not language and (flagged := _WITH_FLAGS.get(str(params.get("question", self.key)))):
            return flagged.format_map(params)
        if self.key == "at" and not _starts_with_file(self.params["place"]):
            place = str(params["place"])
            params["place"] = place[:1].upper() + place[1:]
        words = words_in(language or "en")
        if _runs_leftwards(language or "en"):
            # Isolated, so that a card in Latin letters does not reorder the sentence around it.
            own = [name for name, value in self.params.items() if type(value) is str]
            params |= {name: f"\u2068{params[name]}\u2069" for name in own if name not in _SELECTORS}
        return words.say(f"deck_{self.key}", **params)

    def but(self, **params: "str | int | Note") -> "Note":
        return Note(self.key, self.params | params)


def note(key: str, /, **params: str | int | Note) -> Note:
    return Note(key, params)


def within(outer: str | Note | None, inner: Note) -> Note:
    return Note("within", {"outer": outer, "inner": inner}) if outer else inner


def _starts_with_file(place: str | int | Note) -> bool:
    return not isinstance(place, Note) or isinstance(place.params.get("outer"), str)


@cache
def words_in(language: str) -> Catalogue:
    return catalogue(language, LOCALES / language / FILE, LOCALES / "en" / FILE)


@cache
def _runs_leftwards(language: str) -> bool:
    return catalogue(language, LOCALES / language / "language.ftl").say("language_direction") == "rtl"
