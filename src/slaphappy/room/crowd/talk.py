"""Table talk: who may say what. Nothing that is said is stored."""

from slaphappy.engine.text import one_line
from slaphappy.protocol import commands as c
from slaphappy.protocol.commands import Say
from slaphappy.protocol.messages import Said
from slaphappy.protocol.refusals import Refused
from slaphappy.room.draft import Draft
from slaphappy.room.log import events as e
from slaphappy.room.state import Member, Table

LONGEST_MESSAGE = 100


def said(table: Table, member: Member, say: Say) -> Said:
    """What the table hears, or Refused."""
    if not table.settings.talk:
        raise Refused("muted", who="all")
    if member.muted:
        raise Refused("muted", who="you")
    if say.reaction:
        return Said(member.id, reaction=say.reaction)
    if table.settings.family:
        raise Refused("family_talk")
    text = one_line(say.text)
    if not text:
        raise Refused("talk_empty")
    if len(text) > LONGEST_MESSAGE:
        raise Refused("talk_long", most=LONGEST_MESSAGE)
    return Said(member.id, text=text)


def mute(draft: Draft, sender: Member, command: c.Mute) -> None:
    draft.require_host(sender)
    # Talk comes from a screen, whoever of its people is typing.
    draft.emit(e.Adjusted(draft.member(command.member).device, muted=command.muted))
