"""Lines for Wards, and for what else the frame writes on a stat block."""

from collections.abc import Iterable
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer, RefusedWith
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.registry import Topic, arg, option, optional
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.blocks import block_lines as core
from gmscreen.games.daggerheart.blocks.block_lines import FEATURE, kind_of
from gmscreen.games.daggerheart.creatures import change, need_a_creature, sheet
from gmscreen.games.daggerheart.fights import foe_lines as core_foes
from gmscreen.games.daggerheart.fights.foe_lines import point_at
from gmscreen.games.frame_terms import Deed, Remedy
from gmscreen.games.salt_and_thorn import frame_picks
from gmscreen.games.salt_and_thorn.content import type_of
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.reckoning import claims
from gmscreen.games.salt_and_thorn.state import Move
from gmscreen.games.salt_and_thorn.wards import remedies, wards

FOES, BLOCKS = Topic(core_foes.FOES.name), Topic(core.BLOCKS.name)
_NATURE = option("nature", core.named("nature", ["Dead", "Fae", "Witch", "Beast", "Folk"]), "what kind of being it is")
_TELL = option("tell", kinds.text("Tell"), "the sign that it is near")
_MORE_OPTIONS = {
    "foe describe": {"role": [_NATURE], "range": [_TELL]},
    "foe feature": {"stress": [option("type", frame_picks.TYPE, "the Woe that makes it cheaper")]},
    "improvise": {"relentless": [_NATURE], "range": [_TELL]},
}
for _name, _added in _MORE_OPTIONS.items():
    BLOCKS.override(core.BLOCKS[_name], _added)(core.BLOCKS[_name].run)


@BLOCKS.override(core.BLOCKS["foe edit"], {"exp": [option("mistress", picks.FOE, "the adversary that sent it")]})
def edit(move: Move, foe: str, mistress: str = "", **others: Any) -> Card | None:
    if mistress == foe:
        raise Refused("It cannot be its own mistress. Name another adversary in the scene.")
    card = core.edit(move, foe, **others) if others or not mistress else None
    if mistress:
        point_at(move, foe)
        change(move, foe, mistress=mistress)
        move.say(f"{move.campaign.foes[foe].name} answers to {move.campaign.foes[mistress].name}.")
    return card


def _has_a_ward(context: Context) -> bool:
    return sheet(context.campaign, context.content, context.args["foe"]).ward is not None


def _own_remedies(context: Context) -> list[Choice]:
    campaign, content = context.campaign, context.content
    ward = sheet(campaign, content, context.args["foe"]).ward
    return [
        Choice(id_, each.name[:1].upper() + each.name[1:], _gist(each), "ward", about=[each.text] * bool(each.text))
        for id_, each in (wards.by_id(ward, content) if ward else {}).items()
    ]


def _gist(remedy: Remedy) -> str:
    return remedy.lasts or (f"must {remedies.must(remedy.does[-1:])}" if remedy.does else "")


def _answers(context: Context) -> list[Choice]:
    """Its own remedies, then the four answers that any Ward can force."""
    own = _own_remedies(context)
    four = [Choice(id_, remedies.MUST[id_].capitalize()) for id_ in remedies.ANSWERS]
    return [each._replace(key=str(n) * (n < 10)) for n, each in enumerate([*own, *four], 1)]


@FOES.command(
    "ward",
    "An adversary's Ward is presented",
    arg("foe", picks.FOE),
    optional("answer", Pick("answer", _answers), ask=_has_a_ward),
)
def ward(move: Move, foe: str, answer: str = "") -> None:
    point_at(move, foe)
    if sheet(move.campaign, move.content, foe).ward is None:
        need_a_creature(move, foe, "has no Ward")
    try:
        remedies.present(move, foe, answer)
    except Refused as refusal:
        raise RefusedWith(refusal, Offer("enter", "write its Ward", f"foe ward {foe} {MORE}")) from refusal


_REMEDIES = ("cold iron", "salt", "rowan", "running water", "its true name (Knot the Name)")


def _remedies(context: Context) -> Iterable[Choice]:
    """Only before anything is typed, so that Enter never replaces the GM's own words."""
    ward = sheet(context.campaign, context.content, context.args["foe"]).ward
    own = [Choice(ward.text, "The Ward it has", "Tab adds to it")] if ward else []
    return [] if context.query else [*own, *map(Choice, _REMEDIES), *[Choice("none", "No Ward")] * bool(ward)]


@BLOCKS.command(
    "foe ward",
    "Write a kind's Ward. Charms and materials that it names gain advantage",
    arg("foe", picks.FOE),
    arg("text", kinds.text("Ward").suggesting(_remedies)),
)
def write_ward(move: Move, foe: str, text: str) -> None:
    wards.write_ward(move, kind_of(move, foe), text)


_DEEDS = [Choice(id_, words.capitalize()) for id_, words in remedies.MUST.items()]


@BLOCKS.command(
    "foe remedy",
    "Say what one remedy of a kind's Ward makes it do",
    arg("foe", picks.FOE),
    arg("remedy", Pick("remedy", _own_remedies, "It has no Ward yet. Write its Ward first.")),
    arg("does", Pick("result", kinds.fixed(_DEEDS), many=True)),
)
def write_remedy(move: Move, foe: str, remedy: str, does: tuple[Deed, ...]) -> None:
    block = sheet(move.campaign, move.content, foe)
    if block.ward:
        written = wards.write_remedy(move, kind_of(move, foe), block.ward, remedy, does)
        move.say(f"Faced with {written.name}, every {block.name} must {remedies.must(does)}.")


@BLOCKS.command(
    "foe type",
    "Give a Fear feature its type, so that a Woe makes it cheaper",
    arg("foe", picks.FOE),
    FEATURE,
    arg("type", Pick("type", kinds.fixed([*frame_picks.type_choices(), Choice("none", "No type")]))),
)
def type_feature(move: Move, foe: str, feature: str, type: str) -> None:
    chosen = type_of(type)
    claims.type_feature(move, kind_of(move, foe), feature, chosen)
