"""Hope and Fear."""

from gmscreen.engine.move import Count
from gmscreen.games.daggerheart.creatures import change, use_up
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.state import MOST_FEAR


def gain_fear(move: Move, amount: int = 1) -> None:
    wanted = move.campaign.fear + amount
    fear = min(wanted, MOST_FEAR)
    move.update(fear=fear)
    move.announce(f"The GM gains {amount} Fear ({fear}){_lost(wanted, MOST_FEAR)}.", "ill")


def spend_fear(move: Move, amount: int = 1) -> None:
    if not amount:
        return
    if move.campaign.fear < amount:
        move.want(f"That costs {amount} Fear, and you have {move.campaign.fear}.")
    use_up(move, fear_spent=move.campaign.used.fear_spent + min(amount, move.campaign.fear))
    move.update(fear=max(0, move.campaign.fear - amount))
    move.announce(f"The GM spends {amount} Fear ({move.campaign.fear}).")


def count_fear(move: Move, count: Count) -> None:
    if not count.relative:
        move.update(fear=count.applied(move.campaign.fear, MOST_FEAR, "Fear"))
        move.announce(f"Fear is {move.campaign.fear}.")
    elif count.number < 0:
        spend_fear(move, -count.number)
    else:
        gain_fear(move, count.number)


def gain_hope(move: Move, pc: str, amount: int = 1) -> None:
    hero = move.campaign.party[pc]
    wanted = hero.hope + amount
    hope = min(wanted, hero.most_hope)
    change(move, pc, hope=hope)
    tally = "" if _players_count(move) else f" ({hope}){_lost(wanted, hero.most_hope)}"
    move.announce(f"{hero.name} gains {amount} Hope{tally}.", "good")


def afford_hope(move: Move, pc: str, amount: int) -> None:
    hero = move.campaign.party[pc]
    if hero.hope < amount and not _players_count(move):
        move.want(f"That costs {amount} Hope, and {hero.name} has {hero.hope}.")


def spend_hope(move: Move, pc: str, amount: int) -> None:
    afford_hope(move, pc, amount)
    lose_hope(move, pc, amount, "spend")


def lose_hope(move: Move, pc: str, amount: int, verb: str = "lose") -> None:
    hero = move.campaign.party[pc]
    hope = max(0, hero.hope - amount)
    change(move, pc, hope=hope)
    if _players_count(move):
        move.announce(f"Tell {hero.name}: {verb} {amount} Hope.")
    else:
        move.announce(f"{hero.name} {verb}s {amount} Hope ({hope}).")


def count_hope(move: Move, pc: str, count: Count) -> None:
    hero = move.campaign.party[pc]
    if not count.relative:
        change(move, pc, hope=count.applied(hero.hope, hero.most_hope, f"{hero.name}'s Hope"))
        move.announce(f"{hero.name} has {count.number} Hope.")
    elif count.number < 0:
        spend_hope(move, pc, -count.number)
    else:
        gain_hope(move, pc, count.number)


def _players_count(move: Move) -> bool:
    return move.campaign.settings.sheets == "players"


def _lost(wanted: int, cap: int) -> str:
    return f"; {wanted - cap} is lost past the cap" if wanted > cap else ""
