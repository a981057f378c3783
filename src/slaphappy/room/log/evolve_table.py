"""What each event does to the table."""

from msgspec.structs import asdict, replace

from slaphappy.room.log import events as e
from slaphappy.room.state import AddedCard, Member, Rescue, Table


def evolve_table(table: Table, event: e.TableEvent, at: int) -> Table:
    match event:
        case e.Joined(member, name, kind, look, key, device, level, program, character):
            joined = Member(
                member,
                name,
                kind,
                key,
                device or member,
                look,
                at,
                level,
                program=program,
                character=character,
            )
            return replace(table, members={**table.members, member: joined}, last_id=member)
        case e.Adjusted(member):
            changes = {
                field: new for field, new in asdict(event).items() if new is not None and field != "member"
            }
            return replace(
                table, members={**table.members, member: replace(table.members[member], **changes)}
            )
        case e.Removed(member):
            return replace(
                table,
                members={id_: other for id_, other in table.members.items() if id_ != member},
                seats=tuple(id_ for id_ in table.seats if id_ != member),
                owner=table.host if member == table.owner else table.owner,
                requests={asker: of for asker, of in table.requests.items() if member not in (asker, of)},
                queue=tuple(id_ for id_ in table.queue if id_ != member),
                cards=tuple(card for card in table.cards if card.by != member),
            )
        case e.Seated(seats):
            return replace(table, seats=seats)
        case e.Configured(settings):
            return replace(table, settings=settings)
        case e.PasswordSet(hashed):
            return replace(table, password=hashed)
        case e.HostPassed(member, for_good):
            return replace(table, host=member, host_since=at, owner=member if for_good else table.owner)
        case e.SeatRequested(member, of):
            requests = {**table.requests, member: of}
            return replace(table, requests={asker: wanted for asker, wanted in requests.items() if wanted})
        case e.Queued(queue):
            return replace(table, queue=queue)
        case e.CardAdded(member, half, text):
            return replace(table, cards=(*table.cards, AddedCard(member, half, text)))
        case e.CardDropped(index):
            return replace(table, cards=table.cards[:index] + table.cards[index + 1 :])
        case e.CardApproved(index):
            approved = replace(table.cards[index], approved=True)
            return replace(table, cards=(*table.cards[:index], approved, *table.cards[index + 1 :]))
        case e.RescueSet(key, until):
            return replace(table, rescue=Rescue(key, until) if key else None)
    raise TypeError(f"no table event is a {type(event).__name__}")
