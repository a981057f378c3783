"""What only the server may ask of a room. Secrets reach it as hashes."""

from slaphappy.protocol.commands import Command
from slaphappy.protocol.views import Kind
from slaphappy.room.table.settings import Mix


class Open(Command, frozen=True):
    code: str
    game: str
    name: str
    key: str
    password: str = ""


class Join(Command, frozen=True):
    name: str
    key: str
    kind: Kind = "person"
    program: bool = False


class SetPassword(Command, frozen=True):
    hashed: str


class UseMix(Command, frozen=True):
    mix: Mix | None


class IssueRescue(Command, frozen=True):
    key: str


class UseRescue(Command, frozen=True):
    code_key: str
    key: str


class Wake(Command, frozen=True):
    """Play stood still, because nobody was connected or the store was away, and now goes on."""


class Tick(Command, frozen=True):
    """Nothing is asked, but a deadline may be due."""
