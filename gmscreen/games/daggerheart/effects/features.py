"""What a feature costs, what it keeps count of, and recalling it when its moment comes."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from gmscreen.engine.move import facts_in, put
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.content import Adversary, Attack, Feature, Heads, Token
from gmscreen.games.daggerheart.creatures import change, name_of, sheet, standing_on, use_up
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.effects.prerequisites import UNKNOWN, Cause, judge, untimely
from gmscreen.games.daggerheart.facts import Reminded, RollSettled
from gmscreen.games.daggerheart.frame import Content, Move
from gmscreen.games.daggerheart.party import tracks
from gmscreen.games.daggerheart.party.tracks import spend_fear
from gmscreen.games.daggerheart.state import Campaign
from gmscreen.games.daggerheart.state.asks import Cost, Reminder
from gmscreen.games.daggerheart.state.scene import Changes, Origin, Standing


def applies_itself(feature: Feature) -> bool:
    """Whether a roll against it is an attack is the GM's call, and so is one attack in place of another."""
    if feature.when == "attacking" and any(isinstance(effect, Attack) for effect in feature.effects):
        return False
    return bool(feature.effects) and feature.when not in ("used", "targeted") and is_free(feature)


def is_free(feature: Feature) -> bool:
    """Whether the GM has nothing to pay for it, and nothing to judge."""
    return not (feature.offered or feature.fear or feature.stress or feature.hp)


def is_a_caution(feature: Feature) -> bool:
    """It bears on a roll against it, so the open roll shows it. Afterwards there is nothing to recall."""
    return feature.when == "targeted" and feature.kind == "passive" and not feature.effects


def forget_attacking(move: Move, foe: str) -> None:
    """It is too late to change an attack that has missed."""
    own = sheet(move.campaign, move.content, foe).features if foe in move.campaign.foes else {}
    late = {id_: feature.name for id_, feature in own.items() if feature.when == "attacking"}
    asks.drop_all(move, Reminder, lambda each: each.foe == foe and each.feature in late)
    move.events = [e for e in move.events if not any(r.feature in late.values() for r in facts_in([e], Reminded))]


def reminders_of(campaign: Campaign, foe: str, id_: str) -> list[Reminder]:
    return [each for each in asks.waiting(campaign, Reminder).values() if (each.foe, each.feature) == (foe, id_)]


def why_not(
    campaign: Campaign, content: Content, foe: str, id_: str, targets: Sequence[str] = (), cause: Cause = UNKNOWN
) -> str:
    """Why the GM cannot use it now, if the screen knows. Its cost and its uses are another matter."""
    feature, recalled = sheet(campaign, content, foe).features[id_], reminders_of(campaign, foe, id_)
    if recalled and feature.when == "attacking":
        # It was so when the attack was made, which may have ended it.
        return ""
    lack = judge(campaign, content, foe, feature, targets, cause).lack
    return lack or ("" if recalled else untimely(campaign, content, foe, feature))


def halves_evasion(move: Move, block: Adversary) -> bool:
    """For one attack."""
    if block.halves_evasion < 2:
        halved, shown = bool(block.halves_evasion), ""
    else:
        halved = (face := move.chance(6)) >= block.halves_evasion
        shown = f": its d6 shows {face}"
    if block.halves_evasion:
        move.say(f"That is against {'half' if halved else 'full'} Evasion{shown}.", "aside")
    return halved


def cost_of(campaign: Campaign, content: Content, feature: Feature) -> Cost:
    times = max(1, len(campaign.here)) if feature.paid == "each-pc" else 1
    fear = max(0, feature.fear * times - bool(content.frame.fear_discount(campaign, feature)))
    return Cost(fear, feature.stress * times, feature.hp)


def spell(cost: Cost) -> str:
    parts = ((cost.fear, "Fear"), (cost.stress, "Stress"), (cost.hp, "HP"))
    return " + ".join(f"{number} {what}" for number, what in parts if number)


def pay(move: Move, foe: str, cost: Cost) -> None:
    spend_fear(move, cost.fear)
    tracks.pay_stress(move, foe, cost.stress)
    if cost.hp:
        tracks.mark_hp(move, foe, cost.hp)


def afford(move: Move, foe: str, cost: Cost) -> None:
    """Refuses what could not be paid, and pays nothing."""
    trial = Move(move.campaign, move.content, None)
    trial.anyway = move.anyway
    pay(trial, foe, cost)


def is_spent(campaign: Campaign, foe: str, id_: str, feature: Feature) -> bool:
    return 0 < feature.uses <= campaign.used.features.get(foe, ()).count(id_)


def count_use(move: Move, foe: str, id_: str, feature: Feature) -> None:
    if feature.uses:
        uses = move.campaign.used.features
        use_up(move, features=put(uses, foe, (*uses.get(foe, ()), id_)))


def refresh(move: Move, due: Callable[[str, str], bool]) -> None:
    """Gives back the uses for which `due` holds, given the adversary and the feature."""
    uses = {foe: tuple(id_ for id_ in ids if not due(foe, id_)) for foe, ids in move.campaign.used.features.items()}
    use_up(move, features={foe: ids for foe, ids in uses.items() if ids})


def renew(move: Move, per: str) -> None:
    def due(foe: str, id_: str) -> bool:
        feature = feature_of(move.campaign, move.content, foe, id_)
        return feature is None or feature.per == per

    refresh(move, due)


def feature_of(campaign: Campaign, content: Content, foe: str, id_: str) -> Feature | None:
    """None once the adversary has gone, or its block has lost the feature."""
    return sheet(campaign, content, foe).features.get(id_) if foe in campaign.foes else None


def remind(move: Move, foe: str, id_: str, feature: Feature, targets: Sequence[str]) -> None:
    """The foot has only its name. The journal has its text, once in a move however many have it."""
    reminder = Reminder(foe, id_, tuple(targets))
    asks.drop_all(move, Reminder, reminder.__eq__)
    asks.add(move, reminder)
    if not any((each.feature, each.text) == (feature.name, feature.text) for each in facts_in(move.events, Reminded)):
        cost = spell(cost_of(move.campaign, move.content, feature))
        move.record(Reminded(name_of(move.campaign, foe), feature.name, cost and f" ({cost})", feature.text), "aside")
        move.fold([-1])


def lapse(move: Move, before: Campaign) -> None:
    """A moment has passed by the next spotlight, roll or scene."""

    def beat(campaign: Campaign) -> object:
        return campaign.turn.spotlights, campaign.session, campaign.scene

    if beat(before) != beat(move.campaign) or any(event.tells(RollSettled) for event in move.events):
        asks.drop_all(move, Reminder, lambda each: any(each is old for old in before.asks.values()))


def grow_heads(move: Move, effect: Heads, foe: str) -> None:
    heads = max(0, min(effect.most, sheet(move.campaign, move.content, foe).relentless + effect.grow))
    change(move, foe, changes=replace(move.campaign.foes[foe].changes or Changes(), relentless=heads))
    move.say(f"{name_of(move.campaign, foe)} has {counted(heads, 'head')} now.")


def give_token(move: Move, effect: Token, origin: Origin, who: str) -> int:
    """Returns how many they have."""
    held = standing_on(move.campaign, who)
    id_ = next((id_ for id_, each in held.items() if each.tokens and each.origin == origin), None)
    tokens = min(999, held[id_].tokens + 1) if id_ else 1
    words = counted(tokens, f"{effect.name} token")
    if id_:
        move.update(standing=put(move.campaign.standing, id_, replace(held[id_], text=words, tokens=tokens)))
    else:
        terms = Standing(words, who, until=effect.until, ends=effect.ends, fair=effect.fair, origin=origin)
        standing.stand(move, replace(terms, tokens=tokens))
    move.say(f"{name_of(move.campaign, who)} has {words}.", "ill")
    return tokens
