"""Bots that lead, answer and judge from what their own seat sees."""

from random import Random

from slaphappy.engine.capabilities import Bots, Sight
from slaphappy.engine.moves import Action
from slaphappy.games.crap_or_slap.humour.liking import TASTES, Critic, Liking
from slaphappy.games.crap_or_slap.humour.reader import Reader, our_reader
from slaphappy.games.crap_or_slap.views import Private, Public

# How much a character's own taste counts at each step. In an answer, more would give away its author.
BIAS = {"lead": 0.3, "answer": 0.05, "vote": 1.0, "pick": 1.0}


class Humorists(Bots[Public, Private]):
    characters = tuple(TASTES)

    def __init__(self, reader: Reader | None = None) -> None:
        self._reader = reader

    def warm_up(self) -> None:
        our_reader()

    def choose(self, sight: Sight[Public, Private], rng: Random) -> Action:
        """Never a like or a redraw."""
        step = sight.public.step
        choices = [action for action in sight.actions if action.move == step]
        if step not in BIAS:
            return choices[0]
        likings = self._likings(sight, choices)
        action = max(choices, key=lambda action: (likings[action].total(BIAS[step]), rng.random()))
        if step == "pick" and sight.character:
            return Action(step, action.choice, f"{sight.character} {likings[action].reason}")
        return action

    def _likings(self, sight: Sight[Public, Private], choices: list[Action]) -> dict[Action, Liking]:
        public, private = sight.public, sight.private
        critic = Critic(self._reader or our_reader(), sight.character, sight.won)
        named, hand = public.named | private.named, {held.card: held for held in private.hand}
        is_reaction = (public.step == "lead") == (public.round == 2)

        def printed(text: str) -> str:
            return named[text].text if text in named else text

        def liking(choice: int) -> Liking:
            led = public.led and printed(public.led)
            if public.step in ("vote", "pick"):
                return critic.liking(printed(public.answers[choice]), led, is_reaction)
            halves = printed(hand[choice].situation), printed(hand[choice].reaction)
            live, other = halves[::-1] if is_reaction else halves
            found = critic.liking(live, led, is_reaction)
            # Leading spends the card, so one whose other half has won here is kept for an answer.
            return found if led else found._replace(table=-critic.track_record(other))

        return {action: liking(action.choice or 0) for action in choices}
