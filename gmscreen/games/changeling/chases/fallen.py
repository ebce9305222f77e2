"""Runners whom their wounds put out of a chase."""

from gmscreen.games.changeling.chases import runners
from gmscreen.games.changeling.chases.runners import amend, change, having, in_hand, name_of
from gmscreen.games.changeling.state import Campaign, Move


def follow(move: Move, before: Campaign) -> None:
    campaign, chase = move.campaign, in_hand(move.campaign)
    if chase.over:
        return
    rivals = runners.rivals(campaign)
    for who in runners.everyone(campaign):
        outcome, down = chase.runners[who].outcome, campaign.track(who).down
        if down and outcome == "running":
            change(move, who, outcome="beaten")
            amend(move, edge="" if chase.edge == who else in_hand(move.campaign).edge)
            move.announce(f"{name_of(campaign, who)} is out of the running.", "ill")
        elif outcome == "beaten" and before.track(who).down and not down and not having(campaign, "won", rivals):
            change(move, who, outcome="running")
            move.announce(f"{name_of(campaign, who)} is back in the running.", "good")
    if rivals and all(campaign.track(who).down for who in rivals):
        for pc in having(move.campaign, "running", runners.travellers(campaign)):
            change(move, pc, outcome="won")
