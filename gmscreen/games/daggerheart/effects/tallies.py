"""What an adversary keeps count of: its heads, and the tokens that it gives."""

from msgspec.structs import replace

from gmscreen.engine.move import put
from gmscreen.engine.words import counted
from gmscreen.games.daggerheart.content import Heads, Token
from gmscreen.games.daggerheart.creatures import change, name_of, sheet, standing_on
from gmscreen.games.daggerheart.effects import standing
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.state import Changes, Origin, Standing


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
