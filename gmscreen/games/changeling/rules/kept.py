"""Opponents who are kept for another chase."""

from gmscreen.engine.move import put, without
from gmscreen.games.changeling.rules.runners import in_hand
from gmscreen.games.changeling.rules.state import Chase, Kept, Move, Runner


def _as_kept(chase: Chase, who: str) -> Kept:
    """Their nature and their wounds go with them. Their luck in this chase does not."""
    now = chase.runners[who]
    lasting = Runner(smaller=now.smaller, tireless=now.tireless, bashing=now.bashing, lethal=now.lethal)
    return Kept(chase.opponents[who], lasting)


def keep(move: Move, who: str) -> None:
    kept = _as_kept(in_hand(move.campaign), who)
    move.update(opponents=put(move.campaign.opponents, who, kept))
    move.say(f"{kept.opponent.name} is kept for another chase.")


def forget(move: Move, who: str) -> None:
    move.say(f"{move.campaign.opponents[who].opponent.name} is no longer kept.")
    move.update(opponents=without(move.campaign.opponents, who))


def bring_up_to_date(move: Move) -> None:
    chase, kept = in_hand(move.campaign), move.campaign.opponents
    move.update(opponents=kept | {who: _as_kept(chase, who) for who in chase.opponents if who in kept})


def summary(kept: Kept) -> str:
    opponent, standing = kept.opponent, kept.standing
    facts = [*["Huntsman"] * opponent.huntsman, f"Speed {opponent.speed}", f"pool {opponent.pool}"]
    wounds = {"bashing": standing.bashing, "lethal": standing.lethal}
    return ", ".join([*facts, *(f"{count} {kind}" for kind, count in wounds.items() if count)])
