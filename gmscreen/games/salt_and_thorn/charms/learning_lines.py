"""Lines for learning a charm, and for its second face."""

from collections.abc import Iterable

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Offer, RefusedWith
from gmscreen.engine.kinds import Choice, Pick
from gmscreen.engine.move import Refused
from gmscreen.engine.parsing import quoted
from gmscreen.engine.registry import Topic, arg, option
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart import picks
from gmscreen.games.frame_terms import Face
from gmscreen.games.salt_and_thorn import frame_pages, frame_picks
from gmscreen.games.salt_and_thorn.charms import charms, projects
from gmscreen.games.salt_and_thorn.content import other_face
from gmscreen.games.salt_and_thorn.country import country
from gmscreen.games.salt_and_thorn.frame_picks import Context
from gmscreen.games.salt_and_thorn.state import Day, Debt, Known, Move
from gmscreen.games.salt_and_thorn.year import debts

PARTY, RESTS, QUERIES = Topic("The party"), Topic("Rests"), Topic("Looking things up")


def _learnable(context: Context) -> Iterable[Choice]:
    who = context.args["pc"]
    heroes = [context.campaign.party[pc] for pc in ([who] if isinstance(who, str) else who)]
    known = set(heroes[0].charms).intersection(*(hero.charms for hero in heroes))
    choices = []
    for id_, charm in context.content.charms.items():
        detail = "known" if id_ in known else charm.folk_known.title() + " · rare" * charm.rare
        choices.append(frame_picks.charm_choice(id_, charm, detail))
    return sorted(choices, key=lambda choice: choice.id in known)


def _teachers(context: Context) -> Iterable[Choice]:
    campaign = context.campaign
    names = [village.wise for village in country.villages(campaign).values()]
    names += [known.teacher for hero in campaign.party.values() for known in hero.charms.values()]
    return [Choice(name) for name in dict.fromkeys(names) if name]


def _prices(context: Context) -> Iterable[Choice]:
    """What this teacher is known to ask, or else some ideas."""
    teacher, villages = context.args.get("from_"), country.villages(context.campaign).values()
    known = [Choice(village.price) for village in villages if village.price and village.wise == teacher]
    moment = (context.campaign.session, teacher, context.args.get("charm"))
    return known if known or context.query else frame_picks.suggested("teacher-prices", moment)


def _second_face(pc: str, charm: str, known: Known) -> list[Offer]:
    """The two ways to it: patient practice, or a teacher."""
    face = other_face(known.faces[0])
    project = Offer("p", "begin a face-project", f"project start {pc} {charm} {MORE}")
    taught = Offer("l", f"learn the {face.title()} face now", f"learn {pc} {charm} face={face} {MORE}")
    return [taught] if known.project else [project, taught]


def _teach_all(
    move: Move, pcs: tuple[str, ...], id_: str, face: Face | None, teacher: str, price: str, due: Day | None
) -> None:
    """Unless a face is named, knowing either is knowing the charm: a second face is never had by the way."""
    party, charm = move.campaign.party, move.content.charms[id_]
    knowers = [pc for pc in pcs if (known := party[pc].charms.get(id_)) and face in (None, *known.faces)]
    if len(knowers) == len(pcs):
        raise Refused(f"Everyone who is here already knows {charm.name}.")
    for pc in (pc for pc in pcs if pc not in knowers):
        charms.learn(move, pc, id_, face, teacher, price)
        if due:
            debts.owe(move, Debt(price, party[pc].name, teacher, due, pc=pc))
    # What is said of the charm and its price is said once, after the names.
    once = [event for n, event in enumerate(move.events) if event not in move.events[:n]]
    move.events = sorted(once, key=lambda event: not event.fact)
    if knowers:
        move.say(f"{listed(party[pc].name for pc in knowers)} already {'knows' if len(knowers) == 1 else 'know'} it.")


@PARTY.command(
    "learn",
    "Teach a charm to a PC, or to all who are here",
    arg("pc", picks.PC_OR_ALL),
    arg("charm", Pick("charm", _learnable)),
    option("from", kinds.name("teacher").suggesting(_teachers), "who taught it"),
    option("price", kinds.text("price").suggesting(_prices), "what it cost"),
    option("due", frame_picks.DAY, "keep the price as a debt"),
    option("face", frame_picks.FACE, "the folk-known one unless you say"),
)
def learn(
    move: Move,
    pc: str | tuple[str, ...],
    charm: str,
    face: Face | None = None,
    from_: str = "",
    price: str = "",
    due: Day | None = None,
) -> Card | None:
    if due and not price:
        raise Refused("A debt needs its price. Say what the teacher asks for.")
    if isinstance(pc, tuple):
        _teach_all(move, pc, charm, face, from_, price, due)
        return None
    move.selected["pc"] = pc
    name, known = move.campaign.party[pc].name, move.campaign.party[pc].charms.get(charm)
    try:
        charms.learn(move, pc, charm, face, from_, price)
    except Refused as refusal:
        if known and len(known.faces) == 1:
            raise RefusedWith(refusal, *_second_face(pc, charm, known)) from None
        raise
    if due:
        debts.owe(move, Debt(price, name, from_, due, pc=pc))
    if not (from_ or price):
        move.foresee("Tab goes on to the teacher and the price.", "aside")
    elif not price:
        move.foresee("Type price= for what it cost.", "aside")
    if not price or due:
        return None
    creditor = f" to={quoted(from_)}" if from_ else ""
    line = f"debt add by={pc}{creditor} price={quoted(price)} due={MORE}"
    return Card("", offers=[Offer("B", "keep the price as a debt", line)])


def _known(context: Context) -> Iterable[Choice]:
    for id_, known in context.campaign.party[context.args["pc"]].charms.items():
        yield frame_picks.charm_choice(id_, context.content.charms[id_], " and ".join(known.faces).title())


PARTY.command(
    "unlearn",
    "Take a charm off a PC's sheet, at no cost",
    arg("pc", picks.PC),
    arg("charm", Pick("known charm", _known, "They know none.")),
    option("face", frame_picks.FACE, "only this face"),
)(charms.unlearn)


def _face_projects(context: Context) -> Iterable[Choice]:
    return context.content.frame.pages.project_choices(context.campaign, context.content, context.args["pc"])


def _half_known(context: Context) -> Iterable[Choice]:
    for id_, known in context.campaign.party[context.args["pc"]].charms.items():
        if len(known.faces) == 1 and not known.project:
            yield frame_picks.charm_choice(id_, context.content.charms[id_], known.faces[0].title())


@RESTS.command(
    "project start",
    "Begin a face-project, from a source",
    arg("pc", picks.PC),
    arg("charm", Pick("charm", _half_known, "It needs a charm of which they know one face, with no project yet.")),
    arg("source", kinds.text("source")),
)
def start(move: Move, pc: str, charm: str, source: str) -> None:
    projects.start(move, pc, charm, source)


@RESTS.command(
    "project complete",
    "Claim a Wish to finish a face-project",
    arg("pc", picks.PC),
    arg("charm", Pick("face-project", _face_projects, "They have none.")),
)
def complete(move: Move, pc: str, charm: str) -> None:
    projects.complete(move, pc, charm)


def _all_charms(context: Context) -> Iterable[Choice]:
    for id_, charm in context.content.charms.items():
        yield frame_picks.charm_choice(id_, charm, "rare charm" if charm.rare else "charm")


@QUERIES.command("show charm", "Read a charm", arg("charm", Pick("charm", _all_charms)), query=True)
def show_charm(move: Move, charm: str) -> Card:
    found = move.content.charms[charm]
    knowers = ", ".join(hero.name for hero in move.campaign.party.values() if charm in hero.charms)
    title = " · ".join(
        [found.name, found.type.title(), *["rare"] * found.rare, *[f"known to {knowers}"] * bool(knowers)]
    )
    pc = move.selected.get("pc")
    offers = [Offer("c", "roll it", f"charm {pc} {charm} {MORE}"), Offer("l", "learn it", f"learn {pc} {charm} {MORE}")]
    return Card(title, frame_pages.charm_lines(found), offers if pc else (), found.type)
