"""Scenes, game sessions and nights, on which limits reset."""

from gmscreen.engine.facts import SessionBegan
from gmscreen.games.daggerheart import asks
from gmscreen.games.daggerheart.characters.kit import using
from gmscreen.games.daggerheart.creatures import is_down, set_turn, use_up
from gmscreen.games.daggerheart.effects import effects, features, standing
from gmscreen.games.daggerheart.fights import presence
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.party import death
from gmscreen.games.daggerheart.state.asks import Downtime


def next_scene(move: Move) -> None:
    move.update(scene=move.campaign.scene + 1, story=move.campaign.story.unnamed())
    move.announce(f"Scene {move.campaign.scene}.")
    _close_scene(move)


def next_session(move: Move) -> None:
    move.update(session=move.campaign.session + 1, scene=1, story=move.campaign.story.unnamed())
    move.record(SessionBegan(move.campaign.session))
    _close_scene(move)
    standing.expire(move, "session")
    use_up(move, tag_team=())
    using.renew(move, move.campaign.party, "session")
    move.content.frame.end_session(move)


def _close_scene(move: Move) -> None:
    death.burn_out(move)
    standing.expire(move, "scene")
    for foe in list(move.campaign.foes):
        if is_down(move.campaign, move.content, foe):
            said = len(move.events)
            presence.dismiss(move, foe)
            move.fold([said])
    set_turn(move, spotlights=(), free=(), acted=(), players_turn=False)
    use_up(move, fear_spent=0, resting=False)
    set_turn(move, halved="", readied=(), boosts={}, attack=())
    features.renew(move, "scene")
    using.renew(move, move.campaign.party, "scene")
    move.content.frame.end_scene(move)
    asks.drop_all(move, Downtime)


def night(move: Move) -> None:
    death.burn_out(move)
    move.announce("A night passes.")
    move.content.frame.day_ends(move)
    standing.expire(move, "night")
    features.renew(move, "day")
    effects.tick_all(move, {"nightly": 1})
