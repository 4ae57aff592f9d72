"""How somebody who has lost their browser gets their seat again, in sight of the whole table."""

import secrets
import time
from typing import Final

import attrs

from dragonrules.web._server import LOG
from dragonrules.web._server.refusal import Refusal
from dragonrules.web._server.room_state import Claim, RoomState, Visitor
from dragonrules.web._server.seating import Handover, Member

# With the limit on claims, guessing a code would take years.
_CODE_DIGITS: Final = 8
_GUESSES: Final = 5
_CODE_SECONDS: Final = 600
_HANDOVERS_KEPT: Final = 50


def after_claim(room: RoomState, visitor: Visitor, member: Member) -> RoomState:
    if room.seat_of(visitor) is not None:
        raise Refusal("seated")
    if member.level or member not in room.seating.seats or visitor.key is None:
        raise Refusal("moved_on")
    if member.id in room.here():
        raise Refusal("held")
    number = secrets.choice(sorted(set(range(100, 1000)) - {each.number for each in room.claims}))
    code = f"{secrets.randbelow(10**_CODE_DIGITS):0{_CODE_DIGITS}}"
    others = [each for each in room.claims if each.key != visitor.key]
    return attrs.evolve(room, claims=(*others, Claim(number, member.id, visitor.key, code)))


def after_vote(room: RoomState, visitor: Visitor, number: object, *, agree: bool) -> RoomState:
    """Any player can end a claim, and so can whoever made it."""
    claim, member = _numbered(room, number), room.member_of(visitor)
    if not agree and claim.key == visitor.key:
        return _replacing(room, claim, None)
    if member is None or member.id not in room.voters():
        raise Refusal("moved_on")
    if not agree:
        return _replacing(room, claim, None)
    agreed = claim.agreed | {member.id}
    if room.voters() <= agreed:
        return _granted(room, claim)
    return _replacing(room, claim, attrs.evolve(claim, agreed=agreed))


def after_code(room: RoomState, visitor: Visitor, number: object, typed: object) -> RoomState:
    claim = _numbered(room, number)
    if claim.key != visitor.key or room.voters():
        raise Refusal("moved_on")
    if secrets.compare_digest(
        "".join(str(typed).split()).encode(errors="replace"), claim.code.encode()
    ):
        return _granted(room, claim)
    guessed = attrs.evolve(claim, guesses=claim.guesses + 1)
    return _replacing(room, claim, guessed if guessed.guesses < _GUESSES else None)


def settled(room: RoomState) -> RoomState:
    """The room with only the claims that still stand, now that somebody has come or gone."""
    if not room.claims:
        return room
    here, voters, standing = room.here(), room.voters(), []
    absent = {each.id: each for each in room.seating.seats if each.id not in here}
    asking = {each.key for each in room.visitors if room.seat_of(each) is None}
    for claim in room.claims:
        until, has_seat = claim.until, room.seating.holder_of(claim.key) in room.seating.seats
        is_wanted = claim.key in asking or (time.time() < until and not has_seat)
        if claim.member not in absent or not is_wanted:
            continue
        if not voters and not until:
            _log(room, claim, absent[claim.member])
            until = time.time() + _CODE_SECONDS
        # A page that drops for a moment has not agreed, so the others are asked once more.
        agreed = claim.agreed if voters - claim.agreed else frozenset()
        standing.append(attrs.evolve(claim, agreed=agreed, until=until))
    return attrs.evolve(room, claims=tuple(standing))


def _log(room: RoomState, claim: Claim, member: Member) -> None:
    LOG.warning(
        "Somebody whose page shows the number %s claims the seat of %r, in the room of %s. "
        "No player is there to agree. If the seat is theirs, give them the code %s.",
        claim.number,
        member.name,
        ", ".join(repr(each.name) for each in room.seating.seats),
        claim.code,
    )


def _numbered(room: RoomState, number: object) -> Claim:
    for claim in room.claims:
        if claim.number == number:
            return claim
    raise Refusal("moved_on")


def _replacing(room: RoomState, old: Claim, new: Claim | None) -> RoomState:
    claims = (new if each is old else each for each in room.claims)
    return attrs.evolve(room, claims=tuple(filter(None, claims)))


def _granted(room: RoomState, claim: Claim) -> RoomState:
    seat = [each.id for each in room.seating.seats].index(claim.member)
    member = room.seating.seats[seat]
    handovers = (*room.seating.handovers, Handover(member.name, time.time()))[-_HANDOVERS_KEPT:]
    return attrs.evolve(
        room,
        seating=attrs.evolve(room.seating.held_by(member, claim.key), handovers=handovers),
        match=room.match and room.match.back(seat),
        links={link: each for link, each in room.links.items() if each != seat},
    )
