"""What a settled roll leaves for the GM to decide."""

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart.rules import features, rolls, strikes
from gmscreen.games.daggerheart.rules.creatures import fighting, name_of, sheet
from gmscreen.games.daggerheart.rules.state import Campaign, Move, Roll


def typing(shown: str, label: str, start: str, keys: str = "0123456789") -> list[Offer]:
    """Offers by which any digit opens the prompt with itself typed after `start`. Only the first is a hint."""
    return [Offer(shown, label, f"{start}{MORE}"), *(Offer(key, "", f"{start}{key}{MORE}") for key in keys)]


def after_targeting(move: Move, roll: Roll) -> Card | None:
    """Only the GM knows whether the roll was an attack. The key shadows none of the usual ones."""
    for foe in (who for who in roll.on if who in move.campaign.foes and not roll.reaction):
        for id_, feature in sheet(move.campaign, move.content, foe).features.items():
            if feature.when == "targeted" and feature.effects and features.is_recalled(move.campaign, foe, id_):
                return Card("", offers=[Offer("N", f"it was an attack: {feature.name}", f"use {foe} {id_} {roll.pc}")])
    return None


def after_settling(move: Move, before: Campaign, roll: Roll) -> Card | None:
    """A hit asks for its damage. A preview shows the roll instead."""
    campaign, answer = move.campaign, after_targeting(move, roll)
    able = {*fighting(campaign, move.content), *campaign.party} - {roll.pc, roll.partner}
    hit = [who for who in rolls.struck(before, move.content, roll) if who in able]
    if move.previewing or not (roll.attack and hit and roll.pc in campaign.party):
        return answer
    hero, critical = campaign.party[roll.pc], rolls.outcome(before, move.content, roll).critical
    names, targets = listed(name_of(campaign, who) for who in hit), ",".join(hit)
    weapon = hero.weapons.get(weapon_id := strikes.wielded(hero, roll) or "")
    types = "".join(f"{kind} " for kind in weapon.types) if weapon and "mag" in weapon.types else ""
    offers = typing("0-9", "type the damage", f"damage {targets} {types}")
    offers += [Offer("9m", "means 9 magic damage", f"damage {targets} mag {MORE}")] * (not types)
    body: list[StyledLine] = [[dim("Both roll damage, and it counts as one sum.")]] * bool(roll.partner)
    adds = "the most that the damage dice can show"
    team = [campaign.party[pc] for pc in (roll.pc, roll.partner) if pc in campaign.party]
    if roll.partner and all(each.weapons and each.proficiency for each in team):
        line = f"hit {roll.pc} {targets} with={roll.partner}{' critical' * critical}"
        offers.append(Offer("enter", f"roll {listed(next(iter(each.weapons.values())).name for each in team)}", line))
    elif weapon and hero.proficiency:
        line = f"hit {roll.pc} {targets} weapon={weapon_id}{' critical' * critical}"
        offers.append(Offer("enter", f"roll {weapon.name}, {strikes.damage_words(hero, weapon)}", line))
        adds = f"{strikes.damage_dice(hero, weapon).dice_maximum}, the most on the dice"
    if critical:
        body.append([Span(f"A critical adds {adds}.", "bold hope"), dim(" Count it in what you type.")])
    title = (
        f"{hero.name} hits {names}"
        if strikes.is_declared(roll) or roll.partner
        else f"If it was an attack, it hits {names}"
    )
    return Card(title, body, [*offers, *(answer.offers if answer else ())], "good", follows=True)
