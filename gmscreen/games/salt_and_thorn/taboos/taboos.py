"""Breaking, holding and averting taboos."""

from gmscreen.engine.move import Refused, put, without
from gmscreen.engine.words import fresh_id
from gmscreen.games.daggerheart.content import needs_target
from gmscreen.games.daggerheart.creatures import in_sight, name_of, seen_name
from gmscreen.games.daggerheart.effects import effects
from gmscreen.games.daggerheart.state.scene import Origin
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.reckoning import reckoning
from gmscreen.games.salt_and_thorn.state import Breach, Campaign, Knowing, Move
from gmscreen.games.salt_and_thorn.year import year


def knowing(campaign: Campaign, taboo: str) -> Knowing:
    return campaign.taboos.get(taboo, "hidden")


def set_knowing(move: Move, id_: str, state: Knowing) -> None:
    known = move.campaign.taboos
    move.update(taboos=without(known, id_) if state == "hidden" else put(known, id_, state))
    taboo = move.content.taboos[id_]
    if state == "learned":
        move.record(facts.TabooLearned(id_, taboo.name), "good")
    else:
        move.say(f"{taboo.name} is {state}." + (f" {taboo.telegraph}" if state == "telegraphed" else ""))


def breach(move: Move, id_: str, by: str) -> Breach:
    taboo = move.content.taboos[id_]
    if not by and needs_target(taboo.effects):
        raise Refused(f"{taboo.name} falls on whoever breaks it. Name a PC, or somebody with no sheet.")
    return Breach(id_, by, move.campaign.village)


def fire(move: Move, broken: Breach) -> None:
    taboo, here = move.content.taboos[broken.taboo], move.campaign.village
    learned = knowing(move.campaign, broken.taboo) == "learned"
    # The breaker of a held breach may be a hidden adversary that has since left the scene.
    seen = not broken.by or in_sight(move.campaign, broken.by)
    breaker = (broken.by, name_of(move.campaign, broken.by), broken.by in move.campaign.foes)
    called = seen_name(move.campaign, broken.by)
    move.record(facts.TabooBroken(broken.taboo, taboo.name, *breaker, seen=called, public=learned and seen), "ill")
    if taboo.story:
        move.say(taboo.story, "aside")
    # A held breach falls on the village where it happened.
    move.update(village=broken.village or here)
    effects.apply(move, taboo.effects, Origin(taboo.name), [broken.by] if broken.by else [])
    move.update(village=here)
    reckoning.mark(move, taboo.type, taboo.marks, "taboos")
    if taboo.grave:
        year.tick(move)


def hold(move: Move, broken: Breach) -> None:
    held = move.campaign.held
    move.update(held=put(held, fresh_id(broken.taboo, held), broken))
    name = move.content.taboos[broken.taboo].name
    move.say(f"{name} is broken{_by(move, broken)}, and held. Nothing fires until you spring it.")


def spring(move: Move, held: str) -> None:
    fire(move, _unhold(move, held))


def avert_held(move: Move, held: str) -> None:
    avert(move, _unhold(move, held).taboo)


def avert(move: Move, id_: str) -> None:
    move.say(f"{move.content.taboos[id_].name} is averted in time. Nothing fires.", "good")


def _unhold(move: Move, name: str) -> Breach:
    """By a breach's own id, or the oldest breach of a taboo."""
    held = move.campaign.held
    id_ = name if name in held else next((id_ for id_, broken in held.items() if broken.taboo == name), None)
    if id_ is None:
        raise Refused(f"No breach of {move.content.taboos[name].name} is held. One that has fired can only be undone.")
    move.update(held=without(held, id_))
    move.answered.append(f"held.{id_}")
    return held[id_]


def _by(move: Move, broken: Breach) -> str:
    return f" by {name_of(move.campaign, broken.by)}" if broken.by else ""
