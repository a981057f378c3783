"""The words that name a half or a field, in a header, a heading, a key, or a sheet's or file's name."""

import re
import unicodedata
from functools import lru_cache

from slaphappy.engine.deck import Half as Half

HALVES: tuple[Half, Half] = ("situation", "reaction")

_NAMES = {
    "ours": ("situation", "reaction"),
    "colours": (
        "black bcard nera nere negra noire noir schwarz schwarze zwart zwarte czarne preta черные",
        "white wcard bianca bianche blanca blanche blanc weiss weisse witte białe branca белые",
    ),
    "others": (
        "prompt question scenario call setup situacion situaciones situacao situacoes situazione situazioni "
        "situationen situatie ситуация ситуации domanda domande pregunta pergunta frage fragen vraag vragen "
        "pytania вопрос вопросы 状況 質問 "
        "シチュエーション お題 موقف مواقف المواقف",
        "response answer reply replies punchline reaccion reacciones reacao reacoes reazione reazioni "
        "reaktion reaktionen reactie реакция реакции risposta risposte respuesta resposta antwort antworten "
        "reponse antwoord antwoorden odpowiedzi ответ ответы 反応 回答 リアクション",
    ),
}
_FIELDS = {
    "text": "text card content body value phrase sentence texto texte testo tekst frase carta carte karte",
    "half": "type kind color colour half side tipo typ farbe couleur colore",
    "answers": "pick numanswer numresponse numpick answercount pickcount blank numblank slot gap special",
    "mild": "mild",
    "ignore": "id uuid no nr number index draw set pack expansion edition source author note comment "
    "category tag label watermark icon lang language rating version description count copies",
}
_HALF = {
    word + s: (half, family)
    for family, pair in _NAMES.items()
    for half, words in zip(HALVES, pair, strict=True)
    for word in words.split()
    for s in ("", "s")
}
_FIELD = {word + s: field for field, words in _FIELDS.items() for word in words.split() for s in ("", "s")}
_FILLER = re.compile(r"the|my|y?our|of|s|list|texts?|cards?|[ck]aa?rt(as?|e[ns]?|y)")
_WORD = re.compile(r"(?<=[\w ])\([^()]*\)|(?:card(?=\w{4}))?([^\W\d_]{4,}?(?=card|text|list)|[^\W\d_]+)")
NUMBER = re.compile(r"\s*+(-?\d++([.,]\d++)?\.?|(draw\W*+\d\W*+)?pick\W*+\d(\W*+draw\W*+\d)?)\s*+", re.I)
TOTAL = re.compile(r"\W*((grand |sub)?totals?( \w+s)?|sum|count)[:=\d\s]*(cards)?", re.IGNORECASE)


@lru_cache(maxsize=4096)
def gist(label: str) -> str:
    """What a label says, such as `## Situations (20):` or `blackCards`. A sentence is no label."""
    if len(label) > 60 or label.rstrip().endswith((".", "?", "!")) or (label[:1] == "'" != label[-1:]):
        return ""
    label = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", label))
    words = tuple(filter(None, _WORD.findall(label.casefold())))
    return "".join([word for word in words if not _FILLER.fullmatch(word)] or words[-1:])


def half_named(label: str) -> Half | None:
    return _HALF.get(gist(label), (None,))[0]


def family_of(label: str) -> str | None:
    return _HALF.get(gist(label), (None, None))[1]


def field_named(label: str) -> str | None:
    return _FIELD.get(gist(label))


def half_hinted(name: str) -> Half | None:
    """The one half that a name such as `party_blackCards2` mentions."""
    halves = set(map(half_named, re.findall(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*", name))) - {None}
    return halves.pop() if len(halves) == 1 else None
