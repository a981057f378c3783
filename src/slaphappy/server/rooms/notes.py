"""What a room's servers tell each other outside the log."""

import msgspec

from slaphappy.protocol.messages import Message, Quiet, Said


class Laughed(Message):
    turn: int
    place: int
    member: int


class Gloried(Message):
    window: int
    member: int
    ms: float


class Deleted(Message):
    """The host has deleted the table."""


decode = msgspec.json.Decoder(Quiet | Laughed | Gloried | Said | Deleted).decode
