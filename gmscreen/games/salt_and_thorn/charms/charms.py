"""Learning charms and working them, with the materials that the GM chooses to count."""

from collections.abc import Sequence

from msgspec.structs import replace

from gmscreen.engine.move import Count, Refused, Wanting, put, without
from gmscreen.engine.words import listed, sentence
from gmscreen.games.daggerheart.content import needs_target
from gmscreen.games.daggerheart.creatures import change, fighting, keep_result, name_of, need_awake, ruled, sheet
from gmscreen.games.daggerheart.effects import effects, standing
from gmscreen.games.daggerheart.party import death
from gmscreen.games.daggerheart.rolls import rolls
from gmscreen.games.daggerheart.rolls.advantage import Edge
from gmscreen.games.daggerheart.rolls.duality import Attempt
from gmscreen.games.daggerheart.state.asks import Settled, Throw
from gmscreen.games.daggerheart.state.scene import Origin
from gmscreen.games.frame_terms import Face, Remedy, Unmake
from gmscreen.games.salt_and_thorn import facts
from gmscreen.games.salt_and_thorn.charms import curses, reach
from gmscreen.games.salt_and_thorn.content import Charm, Content, Working, other_face
from gmscreen.games.salt_and_thorn.reckoning import reckoning
from gmscreen.games.salt_and_thorn.reckoning.claims import WISH_COST, claim_wish, need_wish
from gmscreen.games.salt_and_thorn.state import Campaign, Known, Move
from gmscreen.games.salt_and_thorn.wards import remedies
from gmscreen.games.salt_and_thorn.wards.wards import answers_ward


class Unlearned(Wanting):
    def __init__(self, reason: str, pc: str, charm: str, face: Face | None = None) -> None:
        super().__init__(reason)
        self.pc, self.charm, self.face = pc, charm, face


def learn(move: Move, pc: str, id_: str, face: Face | None, teacher: str = "", price: str = "") -> None:
    hero, charm = move.campaign.party[pc], move.content.charms[id_]
    face = face or charm.folk_known
    known = hero.charms.get(id_, Known(()))
    if face in known.faces:
        other = "" if len(known.faces) > 1 else f" The {other_face(face).title()} face is still to learn."
        raise Refused(f"{hero.name} already knows the {face.title()} face of {charm.name}.{other}")
    faces = tuple(sorted((*known.faces, face)))
    know(
        move,
        pc,
        id_,
        replace(known, faces=faces, teacher=teacher or known.teacher, price=price or known.price, project=None),
    )
    move.record(facts.Learned(pc, hero.name, id_, charm.name, face, teacher), "good")
    if price:
        # A price may be kept as a debt, and debts are the GM's.
        move.say(sentence(f"The price: {price}"))
    move.foresee(charm.face(face).text, "aside")
    if charm.rare and not known.faces:
        move.say("It is rare: finding its source should be a story.", "aside")


def unlearn(move: Move, pc: str, charm: str, face: Face | None = None) -> None:
    """For when the table and the screen disagree."""
    hero, name = move.campaign.party[pc], move.content.charms[charm].name
    known = hero.charms[charm]
    if face and face not in known.faces:
        raise Refused(f"{hero.name} does not know the {face.title()} face of {name}.")
    if face and (left := tuple(each for each in known.faces if each != face)):
        know(move, pc, charm, replace(known, faces=left))
        move.say(f"{hero.name} no longer knows the {face.title()} face of {name}.")
    else:
        last = "" if hero.last_charm == charm else hero.last_charm
        change(move, pc, charms=without(hero.charms, charm), last_charm=last)
        move.say(f"{hero.name} no longer knows {name}.")


def awaken(move: Move, pc: str, id_: str) -> None:
    known = move.campaign.party[pc].charms[id_]
    learn(move, pc, id_, other_face(known.faces[0]))


def face_to_work(move: Move, pc: str, id_: str, face: Face | None) -> Face:
    hero, charm = move.campaign.party[pc], move.content.charms[id_]
    faces = hero.charms[id_].faces if id_ in hero.charms else ()
    chosen = face or (faces[0] if len(faces) == 1 else charm.folk_known)
    if chosen not in faces and not move.anyway:
        what = f"the {chosen.title()} face of {charm.name}" if faces else charm.name
        raise Unlearned(f"{hero.name} has not learned {what}.", pc, id_, face)
    return chosen


def need_materials(move: Move, charm: Charm) -> None:
    if lacking := [material for material in charm.materials if move.campaign.pantry.get(material) == 0]:
        move.want(f"The pantry has no {listed(lacking, 'or')}, so {charm.name} cannot be worked.")


def use_materials(move: Move, charm: Charm) -> None:
    for material in charm.consumes:
        if stock := move.campaign.pantry.get(material):
            move.update(pantry=put(move.campaign.pantry, material, stock - 1))
            move.announce(f"Uses 1 {material} ({stock - 1} left).", "plain" if stock > 1 else "ill")


def observance_words(charm: Charm, known: Known | None) -> str:
    return f"Needs {needs(charm, known)}"


def needs(charm: Charm, known: Known | None) -> str:
    demands = (
        f" It demands more than before{f' (×{known.demands})' * (known.demands > 1)}."
        if known and known.demands
        else ""
    )
    return f"{charm.observance}.{demands}"


def unmakes(working: Working) -> bool:
    """Whether its ways are the workings on its target."""
    return any(isinstance(effect, Unmake) for effect in working.effects)


def way_of(working: Working, way: str) -> str:
    if way and way not in working.ways and not unmakes(working):
        ways = f"Its ways are {listed(working.ways)}." if working.ways else "It has only one."
        raise Refused(f"That face has no way called {way}. {ways}")
    return way or next(iter(working.ways), "")


def laid_open(campaign: Campaign, targets: Sequence[str]) -> tuple[str, ...]:
    return tuple(who for who in targets if ruled(campaign, who, "open"))


def open_charm(
    move: Move, pc: str, id_: str, attempt: Attempt, face: Face | None, forced: bool, waive: bool, way: str
) -> None:
    campaign, charm = move.campaign, move.content.charms[id_]
    known = campaign.party[pc].charms.get(id_)
    face = face_to_work(move, pc, id_, face)
    if charm.face(face).once_a_session and f"{pc} {id_}" in campaign.used.workings:
        move.want(f"{charm.name} works once a session, and {campaign.party[pc].name} has had it.")
    reach.need_to_aim(move, charm, face, attempt.on)

    def wards(who: str) -> list[Edge]:
        answers = who in campaign.foes and answers_ward(sheet(campaign, move.content, who), id_, charm)
        against = ruled(campaign, who, "warded") if curses.is_a_curse(charm.face(face).effects) else []
        sources = dict.fromkeys(campaign.standing[ward].origin.source for ward in against)
        return [Edge("its Ward", True)] * answers + [Edge(source, False) for source in sources]

    edges = rolls.edges_for(move, pc, attempt, hostile=face == "foul", also=wards)
    if waive:
        need_wish(campaign, charm.type)
        edges.advantages.append("the Wish")
    else:
        need_materials(move, charm)
        edges.disadvantages += ["forced"] * forced
    remembered = known or Known(())
    tried = attempt._replace(trait=attempt.trait or remembered.trait)
    declared = rolls.declare(move, pc, tried, edges, hostile=face == "foul", usual=remembered.difficulty or 0)
    declared = replace(declared, certain=laid_open(campaign, attempt.on))
    if attempt.on and declared.certain == attempt.on:
        sure = Throw(pc, called="hope", success=True)
        declared = replace(declared, throw=sure, unrolled=True, reasons=(), spends=(), experiences=(), helpers=())
    way = way_of(charm.face(face), way)
    roll = replace(declared, charm=id_, face=face, way=way, waived=waive, remember_difficulty=bool(attempt.difficulty))
    move.foresee("The Wish waives its observance." if waive else observance_words(charm, known))
    due = ": it comes due, a Wish and a Woe" if reckoning.one_short(campaign) else ""
    move.foresee(f"Marks {charm.type.title()}{due}.", "ill" if due else "plain")
    rolls.open_roll(move, roll, attempt.said, WISH_COST * waive)


def lacks_a_target(campaign: Campaign, content: Content, pc: str, id_: str, face: Face | None, way: str) -> bool:
    """Whether, with nobody named, some of it has nobody to fall on."""
    working = content.charms[id_].working(face)
    chosen = tuple(effect for effect in working.effects if effect.way in ("", way_of(working, way)))
    return needs_target(chosen) and not reach.usual_targets(campaign, content, pc, id_, working)


def take_effect(move: Move, pc: str, id_: str, face: Face | None, targets: Sequence[str], way: str = "") -> None:
    """With no face, it is the great working."""
    campaign, charm = move.campaign, move.content.charms[id_]
    working = charm.working(face)
    reach.need_to_touch(move, charm.name, working, targets)
    way = way_of(working, way)
    aimed = needs_target(tuple(effect for effect in working.effects if effect.way in ("", way)))
    broad = not targets and (not aimed or working.usually in ("self", "party"))
    if not targets and aimed:
        targets = reach.usual_targets(campaign, move.content, pc, id_, working)
        names = listed(name_of(campaign, who) for who in targets)
        if names:
            move.say(f"Nobody was named, so it falls on {names}.", "aside")
            move.fold([-1])
        elif reach.wants_a_name(campaign, move.content, working):
            move.say("Nobody is named as its target yet.", "aside")
    standing.drop(move, *(opening for who in targets for opening in ruled(campaign, who, "open")[:1]))
    met = _wards_met(move, id_, face, working, targets, broad)
    # What the Ward takes out of the scene needs no binding, and a shield raised against it is the worker's own.
    left = [who for who in targets if who not in met or not remedies.removes(met[who])]
    left = list(dict.fromkeys(pc if who in met and working.usually == "self" else who for who in left))
    effects.apply(move, working.effects, Origin(charm.name, pc, public=True, charm=id_, face=face), left, way)
    for foe in dict.fromkeys((*targets, *met)):
        if foe in move.campaign.foes and foe in met:
            remedies.meet(move, foe, met[foe])
        elif foe in move.campaign.foes and not _hides_its_name(campaign, foe, working):
            remedies.charm_falls_short(move, foe, id_)


def _hides_its_name(campaign: Campaign, foe: str, working: Working) -> bool:
    return bool(ruled(campaign, foe, "nameless")) and any(effect.by_name for effect in working.effects)


def _wards_met(
    move: Move, id_: str, face: Face | None, working: Working, targets: Sequence[str], broad: bool
) -> dict[str, Remedy]:
    """A `broad` working is aimed at nobody. All here whose Ward names it must answer, but it lays or routs none."""
    campaign = move.campaign
    foes = fighting(campaign, move.content) if broad else [who for who in targets if who in campaign.foes]
    found = {
        foe: remedies.set_off_by(move, foe, id_, face) for foe in foes if not _hides_its_name(campaign, foe, working)
    }
    return {foe: remedy for foe, remedy in found.items() if remedy and not (broad and remedies.removes(remedy))}


def unleash(move: Move, pc: str, id_: str, targets: Sequence[str], way: str = "") -> None:
    hero, charm = move.campaign.party[pc], move.content.charms[id_]
    need_wish(move.campaign, charm.type)
    need_awake(move, pc)
    face_to_work(move, pc, id_, None)
    need_materials(move, charm)
    move.record(facts.Unleashed(pc, hero.name, id_, charm.name, sentence(charm.great.text)), "good")
    move.say(observance_words(charm, hero.charms.get(id_)), "aside")
    claim_wish(move, pc, charm.type)
    keep_result(move, pc, Settled(charm.name, "the great working is unleashed"))
    use_materials(move, charm)
    standing.break_cover(move, pc, targets, attack=False)
    take_effect(move, pc, id_, None, targets, way)
    reckoning.mark(move, charm.type, 2, "charms")
    death.last_action_made(move, pc)


def know(move: Move, pc: str, charm: str, known: Known) -> None:
    change(move, pc, charms=put(move.campaign.party[pc].charms, charm, known))


MOST_STOCK = 99


def materials(content: Content) -> list[str]:
    return list(dict.fromkeys(material for charm in content.charms.values() for material in charm.materials))


def material_name(material: str) -> str:
    return material.replace("-", " ").capitalize()


def count_stock(move: Move, material: str, count: Count) -> None:
    name = material_name(material)
    wanted = count.applied(move.campaign.pantry.get(material, 0), MOST_STOCK, name)
    stock = min(wanted, MOST_STOCK)
    move.update(pantry=put(move.campaign.pantry, material, stock))
    lost = f"; {wanted - stock} is lost past the most it holds" if wanted > stock else ""
    move.announce(f"{name} in the pantry: {stock}{lost}.", "plain" if stock else "ill")


def stop_counting(move: Move, material: str) -> None:
    move.update(pantry=without(move.campaign.pantry, material))
    move.announce(f"{material_name(material)} is no longer counted.")
