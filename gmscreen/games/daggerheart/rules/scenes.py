"""Scenes, game sessions and nights, on which limits reset."""

from gmscreen.games.daggerheart.rules import death, effects, features, foes, standing
from gmscreen.games.daggerheart.rules.creatures import is_down, use_up
from gmscreen.games.daggerheart.rules.state import Downtime, Move


def next_scene(move: Move) -> None:
    move.update(scene=move.campaign.scene + 1, story=move.campaign.story.unnamed())
    move.announce(f"Scene {move.campaign.scene}.")
    _close_scene(move)


def next_session(move: Move) -> None:
    move.update(session=move.campaign.session + 1, scene=1, story=move.campaign.story.unnamed())
    move.announce(f"Session {move.campaign.session} begins.")
    _close_scene(move)
    standing.expire(move, "session")
    use_up(move, tag_team=())
    move.content.frame.end_session(move)


def _close_scene(move: Move) -> None:
    death.burn_out(move)
    standing.expire(move, "scene")
    for foe in list(move.campaign.foes):
        if is_down(move.campaign, move.content, foe):
            foes.dismiss(move, foe)
    use_up(move, spotlights=(), rallies=(), acted=(), players_turn=False, fear_spent=0)
    use_up(move, halved="", readied=(), boosts={}, attack=())
    features.renew(move, "scene")
    move.content.frame.end_scene(move)
    move.update(asks=tuple(ask for ask in move.campaign.asks if not isinstance(ask, Downtime)))


def night(move: Move) -> None:
    death.burn_out(move)
    move.announce("A night passes.")
    move.content.frame.day_ends(move)
    standing.expire(move, "night")
    features.renew(move, "day")
    effects.tick_all(move, {"nightly": 1})
