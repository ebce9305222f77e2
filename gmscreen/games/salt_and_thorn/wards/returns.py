"""What was not truly laid, and when it comes back."""

from msgspec.structs import replace

from gmscreen.engine.cards import MORE, Offer
from gmscreen.engine.move import facts_in, without
from gmscreen.engine.words import fresh_id
from gmscreen.games.daggerheart.creatures import change, free_name, in_sight, is_down, name_of, seen_name, sheet
from gmscreen.games.daggerheart.effects.effects import trigger
from gmscreen.games.daggerheart.fights import presence
from gmscreen.games.frame_terms import Returns
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.state import Campaign, Move, Unlaid

WHEN: dict[Returns, str] = {"hinge": "by the next hinge-day", "night": "on a later night"}
_NOW: dict[Returns, str] = {"hinge": "is back in a new shape", "night": "may come again tonight"}


def was_laid(move: Move, foe: str) -> bool:
    return any(fact.foe == foe for fact in facts_in(move.events, facts.LaidForGood))


def keep_count(move: Move, before: Campaign) -> None:
    """Note what has just lost its shape, and strike off what is up again, however that came about."""
    campaign, content = move.campaign, move.content
    unlaid = {
        id_: each if each.foe in campaign.foes else replace(each, foe="")
        for id_, each in campaign.unlaid.items()
        if each.foe not in campaign.foes or is_down(campaign, content, each.foe)
    }
    for foe, now in campaign.foes.items():
        if foe not in before.foes:
            same = (
                id_ for id_, each in unlaid.items() if (each.block, each.name, each.foe) == (now.block, now.name, "")
            )
            if len(before.unlaid) == len(campaign.unlaid) and (back := next(same, None)):
                move.say(f"This is taken for the {unlaid.pop(back).name} that was never laid.", "aside")
        elif now is not before.foes[foe] and (fallen := _just_fallen(move, before, foe)):
            unlaid[fresh_id(now.block, unlaid)] = fallen
            seen = seen_name(campaign, foe)
            move.record(facts.DrivenOff(foe, fallen.name, seen=seen, public=bool(seen)), "good")
            move.fold([-1])
    if unlaid != campaign.unlaid:
        move.update(unlaid=unlaid)


def _just_fallen(move: Move, before: Campaign, foe: str) -> Unlaid | None:
    campaign, content = move.campaign, move.content
    if not is_down(campaign, content, foe) or was_laid(move, foe) or is_down(before, content, foe):
        return None
    block, now = sheet(campaign, content, foe), campaign.foes[foe]
    returns = block.returns or (content.built_in_returns().get(block.leaves) if block.leaves else None)
    if returns is None:
        return None
    return Unlaid(name_of(campaign, foe), now.block, returns, foe, now.mistress, now.changes, campaign.year.today)


def _due(campaign: Campaign, when: Returns) -> list[tuple[str, str]]:
    today = campaign.year.today
    return [
        (f"{each.name} was never laid, and {_NOW[when]}.", f"comeback {id_}")
        for id_, each in campaign.unlaid.items()
        if each.returns == when and not (when == "hinge" and today and each.fell_on == today)
    ]


def coming_back(campaign: Campaign) -> list[tuple[str, str]]:
    """What is due at a hinge-day: a sentence for the GM, and the line that brings it on."""
    return _due(campaign, "hinge")


def name_those_due(move: Move, when: Returns) -> None:
    for words, _ in _due(move.campaign, when):
        move.say(words, "ill")


def offers(campaign: Campaign, when: Returns) -> list[Offer]:
    lines = [line for _, line in _due(campaign, when)]
    if lines[1:]:
        return [Offer("K", "bring one on", f"comeback {MORE}", "bring-it-on")]
    return [Offer("K", "bring it on", line) for line in lines]


def bring_back(move: Move, id_: str) -> str:
    """It comes whole, and unknown to the players. Returns its id in the scene."""
    was = move.campaign.unlaid[id_]
    move.update(unlaid=without(move.campaign.unlaid, id_))
    move.say(f"{was.name} is back. Say what shape it wears now.", "ill")
    # A shape that the players saw keeps its id to the last, or the recap would take it to be hidden again.
    seen = in_sight(move.campaign, was.foe)
    if not seen:
        _clear_away(move, was.foe)
    said = len(move.events)
    [foe] = presence.arrivals(move, was.block, 1)
    move.fold([said])
    if seen:
        _clear_away(move, was.foe)
    mistress = was.mistress if was.mistress in move.campaign.foes else ""
    change(move, foe, name=free_name(move.campaign, foe, was.name), changes=was.changes, mistress=mistress)
    trigger(move, foe, "entering")
    return foe


def _clear_away(move: Move, shape: str) -> None:
    if shape in move.campaign.foes:
        presence.slip_away(move, shape)


def let_lie(move: Move, id_: str) -> None:
    move.say(f"{move.campaign.unlaid[id_].name} will not come back.")
    move.update(unlaid=without(move.campaign.unlaid, id_))
