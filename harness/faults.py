"""The ways that an evening can go wrong. Each is a key of the benchmark's JSON."""

KINDS = {
    "stalled": "tables that could not finish or start a game although a person was there",
    "leaks": "screens whose view, or its timing, depended on something hidden",
    "double_scores": "turns, piles or games that were not scored exactly once",
    "misplaced_cards": "cards that were in two places, or in none",
    "repeats_obeyed": "repeated or stale commands that changed something",
    "bad_replays": "logs, snapshots or records that did not lead to the live state",
    "crashes": "exceptions other than a refusal",
}


class Fault(Exception):
    def __init__(self, kind: str, detail: str) -> None:
        super().__init__(f"{kind}: {detail}")
        self.kind = kind


def require(holds: object, kind: str, detail: str) -> None:
    if not holds:
        raise Fault(kind, detail)
