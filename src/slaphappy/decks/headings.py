"""The words that name a half, in a header row, a heading or a sheet's name."""

import re
import unicodedata

from slaphappy.decks.reading import Half

Names = dict[str, Half]


def _names(situations: str, reactions: str) -> Names:
    names: Names = {}
    for word in situations.split():
        names[word] = names[word + "s"] = "situation"
    for word in reactions.split():
        names[word] = names[word + "s"] = "reaction"
    return names


OUR_NAMES = _names("situation", "reaction")
ALL_NAMES = OUR_NAMES | _names(
    "prompt question scenario black call situacion situaciones situacao situacoes situazione situazioni "
    "situationen situatie ситуация ситуации",
    "response answer white reaccion reacciones reacao reacoes reazione reazioni reaktion reaktionen "
    "reactie реакция реакции",
)
# Ours are tried alone first, so that an "Answer" column beside a "Reaction" column is just an extra.
VOCABULARIES = (OUR_NAMES, ALL_NAMES)

_FILLER = frozenset({"the", "my", "our", "your", "card", "cards", "text", "texts", "list", "of", "s"})
_ASIDE = re.compile(r"(?<=[\w ])\([^()]*\)")
_WORD = re.compile(r"[^\W\d_]+")


def half_named(label: str, names: Names = ALL_NAMES) -> Half | None:
    """The half that a label such as `## Situations (20):` or `reaction_text` names."""
    label = label.strip()
    if len(label) > 60 or label.endswith((".", "?", "!")):
        return None
    if not label.isascii():
        label = "".join(c for c in unicodedata.normalize("NFKD", label) if not unicodedata.combining(c))
    words = [word for word in _WORD.findall(_ASIDE.sub("", label).casefold()) if word not in _FILLER]
    return names.get(words[0]) if len(words) == 1 else None
