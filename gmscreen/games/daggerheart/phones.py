"""What a player may do from a phone, to their own PC alone."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict, replace

from gmscreen.engine.kinds import read_name
from gmscreen.engine.move import Count, Refused
from gmscreen.engine.phones import Action, PhoneSide, Told
from gmscreen.engine.words import clean, slug
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.creatures import is_unconscious
from gmscreen.games.daggerheart.fights import harm, pending
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import party, revising, tracks
from gmscreen.games.daggerheart.players import own, public
from gmscreen.games.daggerheart.rolls import rolls, sent, teamwork
from gmscreen.games.daggerheart.rolls.duality import Attempt, Called, Trait
from gmscreen.games.daggerheart.state import D12, MOST_SLOTS, PC, Campaign, SentRoll, Slots

Modifier = Annotated[int, Meta(ge=-9, le=20)]
Threshold = Annotated[int, Meta(ge=1, le=999)]
Faces = Annotated[tuple[D12, ...], Meta(max_length=3)]
W = TypeVar("W", bound=own.Waiting)


class Tap(Action, tag="count"):
    """A step and not a number, so that it adds to whatever the GM has just done."""

    track: Literal["hope", "stress", "hp", "armor"]
    by: Literal[-1, 1]

    def play(self, move: Move, pc: str) -> None:
        counts = public.hero(move.campaign, move.content, pc).sheet
        if counts is None:
            raise Told("At this table you keep those counts on your own sheet.")
        track, name = getattr(counts, self.track), "HP" if self.track == "hp" else self.track.title()
        if track.filled + self.by < 0:
            raise Told("You have no Hope to spend." if self.track == "hope" else f"You have no {name} marked.")
        # Stress that does not fit marks an HP.
        if track.filled + self.by > track.slots and self.track != "stress":
            raise Told("Your Hope is full." if self.track == "hope" else f"All your {name} is marked.")
        count = {
            "hope": tracks.count_hope,
            "stress": tracks.count_stress,
            "hp": tracks.count_hp,
            "armor": tracks.count_armor,
        }[self.track]
        count(move, pc, Count(self.by, relative=True))


def _dice(move: Move, faces: tuple[int, ...], edge: int) -> tuple[int, ...]:
    """The player's real dice, or else ours."""
    if not faces:
        return (move.chance(12), move.chance(12), *([move.chance(6)] if edge else []))
    if len(faces) != 2 + bool(edge) or any(face > 6 for face in faces[2:]):
        raise Told("Give your Hope die and your Fear die" + (", and the d6." if edge else "."))
    return faces


class _Declared(Action):
    trait: Trait | None = None
    bonus: Modifier = 0
    edge: Literal[-1, 0, 1] = 0
    experiences: Annotated[tuple[str, ...], Meta(max_length=revising.MOST_ENTRIES)] = ()
    dice: Faces = ()

    def need_hope(self, campaign: Campaign, pc: str, more: int = 0) -> None:
        hero, cost = campaign.party[pc], len(self.experiences) + more
        if len(hero.experiences.keys() & self.experiences) < len(self.experiences):
            raise Told("That Experience is not on your sheet.")
        if hero.hope < cost and campaign.settings.sheets == "screen":
            raise Told(f"That costs {cost} Hope, and you have {hero.hope}.")


class SendRoll(_Declared, tag="roll"):
    reaction: bool = False

    def play(self, move: Move, pc: str) -> None:
        if asks.waiting(move.campaign, SentRoll, pc):
            raise Told("Your last roll is still waiting for the GM.")
        if is_unconscious(move.campaign, pc):
            raise Told("You are unconscious until an ally clears an HP, or a long rest.")
        self.need_hope(move.campaign, pc)
        roll = self.framed(move, SentRoll(pc, (), self.trait, self.bonus, self.edge, self.experiences, self.reaction))
        sent.send(move, replace(roll, dice=_dice(move, self.dice, roll.net_edge)))

    def framed(self, move: Move, roll: SentRoll) -> SentRoll:
        """The roll with whatever a frame adds."""
        return roll


def _asked(move: Move, pc: str, kind: type[W], id_: str) -> W:
    seen, move.answering = own.waiting(move.campaign, move.content, pc), [f"asks.{id_}"]
    if not (isinstance(seen, kind) and seen.id == id_):
        raise Told("That has been answered already.")
    return seen


class GiveDice(Action, tag="dice"):
    answers = True
    id: str
    dice: Faces = ()

    def play(self, move: Move, pc: str) -> None:
        asked = _asked(move, pc, own.AskedRoll, self.id)
        rolls.cast(move, Called(dice=_dice(move, self.dice, asked.edge)))


class React(_Declared, tag="react", kw_only=True):
    answers = True
    id: str

    def play(self, move: Move, pc: str) -> None:
        asked = _asked(move, pc, own.SeenReaction, self.id)
        if self.trait and asked.traits and self.trait not in asked.traits:
            raise Told("This reaction calls for another trait.")
        self.need_hope(move.campaign, pc)
        said = Called(dice=_dice(move, self.dice, self.edge))
        attempt = Attempt(None, self.trait, self.bonus, experiences=self.experiences, said=said)
        teamwork.answer_reaction(move, None, attempt._replace(claimed_edge=self.edge))


class Take(Action, tag="take"):
    answers = True
    id: str
    armor: bool = False
    hp: Annotated[int, Meta(ge=0, le=4)] | None = None
    """What the player marks, if not what their thresholds say."""
    missed: bool = False

    def play(self, move: Move, pc: str) -> None:
        blow = _asked(move, pc, own.SeenBlow, self.id)
        if self.missed and blow.to_hit is None:
            raise Told("That blow has hit. If something turns it aside, tell the GM.")
        if self.armor and not blow.armor:
            raise Told("No Armor Slot can lessen this one.")
        if blow.hp is None and self.hp is None and not self.missed:
            raise Told("Say how many HP you mark.")
        if self.missed:
            pending.skip(move, everything=False)
        else:
            harm.take_blow(move, self.armor, self.hp)


class FillIn(Action, tag="sheet"):
    """Only what the player changed, so that it never takes back a change of the GM's. The name is the GM's to give."""

    player: str | UnsetType = UNSET
    calling: str | UnsetType = UNSET
    level: Annotated[int, Meta(ge=1, le=10)] | UnsetType = UNSET
    evasion: Annotated[int, Meta(ge=0, le=99)] | UnsetType | None = UNSET
    major: Threshold | UnsetType | None = UNSET
    severe: Threshold | UnsetType | None = UNSET
    hp: Annotated[int, Meta(ge=1, le=MOST_SLOTS)] | UnsetType = UNSET
    stress: Annotated[int, Meta(ge=1, le=MOST_SLOTS)] | UnsetType = UNSET
    armor: Slots | UnsetType = UNSET
    proficiency: Annotated[int, Meta(ge=1, le=party.MOST_PROFICIENCY)] | UnsetType | None = UNSET
    traits: Mapping[Trait, Modifier] = {}
    experiences: tuple[revising.ExperienceChange, ...] = ()
    weapons: tuple[revising.WeaponChange, ...] = ()

    def play(self, move: Move, pc: str) -> None:
        given = {key: value for key, value in asdict(self).items() if value not in (UNSET, ()) and key != "traits"}
        if not (given or self.traits):
            raise Told("Nothing on the sheet has changed.")
        try:
            sheet = _read_sheet(move.campaign.party[pc], given)
        except Refused as refusal:
            # These speak only of the player's own sheet.
            raise Told(str(refusal)) from refusal
        party.edit(move, pc, self.traits, **sheet)


def _name(text: str) -> str:
    return read_name(clean(text))


def _read_sheet(hero: PC, sheet: dict[str, Any]) -> dict[str, Any]:
    if sheet.get("player"):
        sheet["player"] = _name(sheet["player"])
    if "calling" in sheet:
        calling = sheet.pop("calling")
        sheet["class_"] = calling and slug(_name(calling))
    if sheet.keys() & {"major", "severe"}:
        major, severe = hero.thresholds or (None, None)
        sheet["thresholds"] = revising.thresholds(sheet.pop("major", major), sheet.pop("severe", severe))
    if "experiences" in sheet:
        sheet["experiences"] = revising.experiences(hero.experiences, _named(sheet["experiences"]))
    if "weapons" in sheet:
        sheet["weapons"] = revising.weapons(hero.weapons, _named(sheet["weapons"]))
    return sheet


def _named(changes: tuple[revising.C, ...]) -> list[revising.C]:
    return [replace(each, name=_name(each.name)) if each.name or not each.of else each for each in changes]


def seats(campaign: Campaign) -> dict[str, str]:
    return {id_: hero.name for id_, hero in campaign.party.items()}


SIDE = PhoneSide(seats, own.project, (Tap, SendRoll, GiveDice, React, Take, FillIn))
