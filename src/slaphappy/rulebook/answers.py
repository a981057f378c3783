"""Everything that the chat can say, each with ways of asking for it. It never says anything else."""

from collections.abc import Mapping
from string import Formatter

from msgspec import Struct
from msgspec.structs import replace

from slaphappy.rulebook import sources

NOT_COVERED = "The rules don't cover that, and they're all I know about."


class Case(Struct, frozen=True, forbid_unknown_fields=True):
    """A sharper answer, for when the fact `when` holds and every {fact} in `says` is known."""

    says: str
    when: str | None = None

    @property
    def needs(self) -> set[str]:
        return {name for _, name, _, _ in Formatter().parse(self.says) if name} | ({self.when or ""} - {""})


class Answer(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    # One question a line.
    asked: str
    says: str = NOT_COVERED
    # The rule of the file that it is in, if any.
    rule: str | None = None
    # Other rules that it draws on.
    also: tuple[str, ...] = ()
    # A part of the book with no number, such as a house rule.
    note: str | None = None
    case: tuple[Case, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.rule or '-'} {self.id}"

    @property
    def questions(self) -> list[str]:
        return self.asked.splitlines()

    def given(self, facts: Mapping[str, str]) -> str:
        """The first case that these facts fit, or else the general answer."""
        return next(
            (case.says.format_map(facts) for case in self.case if case.needs <= set(facts)), self.says
        )


class AnswerFile(Struct, forbid_unknown_fields=True):
    answer: list[Answer]
    rule: str | None = None


def answers_for(game: str) -> list[Answer]:
    answers = []
    for folder in (sources.folder_of(game), sources.SHARED):
        for path in sorted((folder / "answers").iterdir(), key=lambda path: path.name):
            if path.name.endswith(".toml"):
                file = sources.read(path, AnswerFile)
                answers += [replace(answer, rule=file.rule) for answer in file.answer]
    return answers
