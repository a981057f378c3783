"""Saying no. A screen chooses its own words, from the code and the parameters."""

from slaphappy.engine.errors import BadInput, RuleError
from slaphappy.engine.game import AnyGame
from slaphappy.engine.words import LOCALES, Param, catalogue


class Refused(BadInput):
    """A command or request that changes nothing. Its English is `refusal-CODE` in locales/en/refusals.ftl."""

    def __init__(self, code: str, *, rule: str = "", message: str = "", **params: Param) -> None:
        super().__init__(code)
        self.code, self.rule, self.params, self._message = code, rule, params, message

    @classmethod
    def illegal(cls, game: AnyGame, error: RuleError) -> "Refused":
        return cls(
            "illegal", rule=error.rule, message=game.explain(error), reason=error.reason, **error.params
        )

    def __str__(self) -> str:
        english = catalogue("en", LOCALES / "en" / "refusals.ftl")
        return self._message or english.say(f"refusal-{self.code}", **self.params)
