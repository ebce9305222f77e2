"""A stat block at another tier. It stays as far above or below the benchmarks as it was."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from gmscreen.engine.move import Refused, put
from gmscreen.engine.words import fresh_id
from gmscreen.games.daggerheart.blocks.blocks import BENCHMARKS
from gmscreen.games.daggerheart.content import Adversary, Attack, Boost, Feature, ReactionRoll
from gmscreen.games.daggerheart.creatures import block_of, change, sheet
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.rolls.dice import Expression, expression
from gmscreen.games.daggerheart.state.scene import Changes

_DICE = r"\d{0,2}d[1-9]\d{0,2}(?: ?[+-] ?\d{1,3}\b)?"
_IN_TEXT = re.compile(
    rf"(?P<lead>Difficulty (?:of )?|against |[Rr]eaction(?: [Rr]oll)? \()(?P<difficulty>\d{{1,2}})\b"
    rf"|\b(?P<amount>{_DICE}|\d{{1,3}})\b"
)
_DAMAGE_FOLLOWS = re.compile(
    r"(?: (?:direct|extra|more|to th(?:at|e)))* (?:damage|physical|magic|phy|mag)\b(?! [Tt]hreshold)"
)
_DAMAGE_LEADS = re.compile(r"\b(?:standard damage,|damage of|damage is) $")


def _mean(dice: Expression) -> float:
    return sum(dice.span) / 2


def _written(dice: list[int], flat: int) -> str:
    terms = [f"{'+' if sides > 0 else '-'}{dice.count(sides)}d{abs(sides)}" for sides in dict.fromkeys(dice)]
    return "".join([*terms, f"{flat:+}" * bool(flat or not dice)]).removeprefix("+")


def _parts(value: object) -> Iterator[object]:
    yield value
    inner = asdict(value).values() if isinstance(value, Struct) else value if isinstance(value, tuple) else ()
    for each in inner:
        yield from _parts(each)


class Scale:
    def __init__(self, old: int, new: int) -> None:
        self.tiers, self.old, self.new = (old, new), BENCHMARKS[old], BENCHMARKS[new]

    def difficulty(self, difficulty: int | None) -> int | None:
        return difficulty and max(1, min(999, difficulty + self.new.difficulty - self.old.difficulty))

    def threshold(self, value: int | None, name: str) -> int | None:
        return value and max(1, min(999, round(value * getattr(self.new, name) / getattr(self.old, name))))

    def atk(self, atk: str) -> str:
        if not atk:
            return ""
        was = expression(atk)
        written = _written(list(was.dice), was.flat + int(self.new.atk) - int(self.old.atk))
        return written if written[0] == "-" else f"+{written}"

    def damage(self, damage: str) -> str:
        """The dice keep their size and grow in number with the tier. The bonus makes up the rest."""
        if not damage:
            return ""
        was, (old, new) = expression(damage), self.tiers
        mean = _mean(was) * _mean(expression(self.new.damage)) / _mean(expression(self.old.damage))
        dice = [
            sides
            for sides in dict.fromkeys(was.dice)
            for _ in range(max(1, min(20, round(was.dice.count(sides) * new / old))))
        ]
        flat = round(mean - _mean(Expression(tuple(dice), 0)))
        return _written(dice, min(9999, max(flat, int(mean > 0 and not dice))))

    def text(self, text: str, rolled: set[str]) -> str:
        """Only what is called damage or rolled as damage, and Difficulties."""

        def scaled(found: re.Match[str]) -> str:
            if found["difficulty"]:
                return f"{found['lead']}{self.difficulty(int(found['difficulty']))}"
            amount, after = found["amount"], text[found.end() :]
            counts_something = re.match(r" (?:Stress|Hope|Fear|HP|[A-Z]|allies|tokens)", after)
            known = "d" in amount and amount.replace(" ", "") in rolled and not counts_something
            called = _DAMAGE_FOLLOWS.match(after) or ("d" in amount and _DAMAGE_LEADS.search(text[: found.start()]))
            return self.damage(amount) if known or called else amount

        return _IN_TEXT.sub(scaled, text)

    def feature(self, feature: Feature, block: Adversary) -> Feature:
        rolled = {part.damage for part in _parts(feature) if isinstance(part, Attack | Boost)} | {block.horde_damage}
        scaled: Feature = self._within(feature, rolled)
        if block.minion and feature.name.startswith("Minion"):
            return self._renumbered(feature, block.minion, self.threshold(block.minion, "major"))
        if block.horde_damage and feature.name.startswith("Horde"):
            return replace(scaled, name=feature.name.replace(block.horde_damage, self.damage(block.horde_damage)))
        return scaled

    def _renumbered(self, feature: Feature, old: int, new: int | None) -> Feature:
        name, text = (re.sub(rf"\b{old}\b", str(new), words) for words in (feature.name, feature.text))
        return replace(feature, name=name, text=text)

    def _within(self, value: Any, rolled: set[str]) -> Any:
        if isinstance(value, tuple):
            return tuple(self._within(each, rolled) for each in value)
        if not isinstance(value, Struct):
            return value
        fields = {name: self._within(each, rolled) for name, each in asdict(value).items()}
        if "text" in fields:
            fields["text"] = self.text(fields["text"], rolled)
        if isinstance(value, Attack | Boost):
            fields["damage"] = self.damage(value.damage)
        if isinstance(value, ReactionRoll):
            fields["difficulty"] = self.difficulty(value.difficulty)
        return replace(value, **fields)

    def block(self, block: Adversary) -> Adversary:
        """The benchmarks give no HP or Stress, so those stay."""
        major, severe = self.threshold(block.major, "major"), self.threshold(block.severe, "severe")
        return replace(
            block,
            tier=self.tiers[1],
            difficulty=self.difficulty(block.difficulty),
            major=major,
            severe=severe and max(severe, major or 0),
            atk=self.atk(block.atk),
            damage=self.damage(block.damage),
            horde_damage=self.damage(block.horde_damage),
            minion=self.threshold(block.minion, "major") or 0,
            features={id_: self.feature(feature, block) for id_, feature in block.features.items()},
        )


def rescale(move: Move, foe: str, tier: int) -> None:
    """It gets a block of its own, so that the rest of its kind stay as they are."""
    present = move.campaign.foes[foe]
    block, was = block_of(move.campaign, move.content, present.block), sheet(move.campaign, move.content, foe)
    if block.tier is None or block.tier not in BENCHMARKS:
        raise Refused(
            f"{block.name}'s block has no tier from 1 to 4 to rescale from. Edit its numbers yourself instead."
        )
    if block.tier == tier:
        raise Refused(f"{present.name}'s numbers are those of tier {tier} already.")
    scale = Scale(block.tier, tier)
    name, stem = re.sub(r" \(tier \d\)$", "", block.name), re.sub(r"-tier-\d(-\d+)?$", "", present.block)
    # One that was rescaled before is credited as the block that it came from.
    derived = present.block in move.campaign.blocks and (
        stem in move.campaign.blocks or stem in move.content.adversaries
    )
    source = (block_of(move.campaign, move.content, stem) if derived else block).credit or name
    scaled = replace(scale.block(block), name=f"{name} (tier {tier})", credit=f"{source}, rescaled to tier {tier}")
    kind = _keep(move, f"{stem}-tier-{tier}", scaled)
    now = scale.block(was)
    edited = [key for key, value in asdict(present.changes or Changes()).items() if value is not None and key != "tier"]
    change(move, foe, block=kind, changes=Changes(**{key: getattr(now, key) for key in edited}) if edited else None)
    before, after = _numbers(was), _numbers(now)
    moved = ", ".join(f"{label} {before[label]} → {after[label]}" for label in before if before[label] != after[label])
    move.say(f"{present.name} is rescaled to tier {tier}{': ' * bool(moved)}{moved}.")
    if features := [new.name for id_, new in now.features.items() if new != was.features[id_]]:
        move.say(f"Rescaled too: {', '.join(features)}.", "aside")
    if not block.environment:
        move.say("Its HP and Stress stay as they were.", "aside")


def _keep(move: Move, kind: str, block: Adversary) -> str:
    own = move.campaign.blocks
    if own.get(kind) != block:
        kind = fresh_id(kind, {*own, *move.content.adversaries})
        move.update(blocks=put(own, kind, block))
    return kind


def _numbers(block: Adversary) -> Mapping[str, object]:
    thresholds = f"{block.major or '–'}/{block.severe or '–'}"
    return {"Difficulty": block.difficulty, "thresholds": thresholds, "ATK": block.atk, "damage": block.damage}
