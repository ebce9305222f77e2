"""Lines for a PC's cards, gear, items, gold and beastform."""

from itertools import combinations

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Offer, RefusedWith
from gmscreen.engine.kinds import Choice
from gmscreen.engine.move import Count, Refused
from gmscreen.engine.registry import ANYWAY, Topic, arg, option, optional
from gmscreen.engine.words import listed
from gmscreen.games.daggerheart import picks
from gmscreen.games.daggerheart.characters.entries.catalogue import name_in
from gmscreen.games.daggerheart.characters.kit import beastforms, gear, inventory, kit_picks, loadout
from gmscreen.games.daggerheart.frame import Move
from gmscreen.games.daggerheart.library.built_in import built_in

KIT = Topic("Cards and gear")
_PC = arg("pc", picks.PC)
_ONE_MORE = Count(1, relative=True)


def _has_choices(context: picks.Context) -> bool:
    return "card" in context.args and bool(context.content.cards[context.args["card"]].choose)


@KIT.command(
    "pc card",
    "A PC takes a domain card, into the loadout if there is room",
    _PC,
    arg("card", kit_picks.NEW_CARD),
    option("choose", kit_picks.BENEFITS, "which of its benefits they take")._replace(ask=_has_choices),
    option("instead", kit_picks.OWN_CARD, "a card to give up"),
)
def card(move: Move, pc: str, card: str, choose: tuple[str, ...] = (), instead: str = "") -> None:
    try:
        loadout.take(move, pc, card, choose, instead)
    except loadout.Unchosen as refusal:
        taken, line = move.content.cards[card], f"pc card {pc} {card}{f' instead={instead}' * bool(instead)}"
        line += " anyway" * move.anyway
        offers = (
            Offer(key, listed(map(kit_picks.number_name, ids)), f"{line} choose={','.join(ids)}")
            for key, ids in zip("123456789", combinations(taken.choices, taken.choose), strict=False)
        )
        raise RefusedWith(refusal, *offers) from None


@KIT.command("pc drop", "A PC gives up a domain card", _PC, arg("card", kit_picks.OWN_CARD))
def drop(move: Move, pc: str, card: str) -> None:
    loadout.give_up(move, pc, card)


@KIT.command("pc vault", "Move a card from the loadout to the vault", _PC, arg("card", kit_picks.IN_LOADOUT))
def vault(move: Move, pc: str, card: str) -> None:
    loadout.to_vault(move, pc, card)


@KIT.command(
    "pc recall",
    "Bring a card out of the vault, for its Recall Cost in Stress or free in a rest",
    _PC,
    arg("card", kit_picks.IN_VAULT),
    option("instead", kit_picks.IN_LOADOUT, "the card that goes to the vault"),
)
def recall(move: Move, pc: str, card: str, instead: str = "") -> None:
    try:
        loadout.recall(move, pc, card, instead)
    except loadout.Full as refusal:
        offers = (
            Offer(key, name_in(move.content, "cards", id_), f"pc recall {pc} {card} instead={id_}")
            for key, id_ in zip("123456789", loadout.movable(move.campaign.party[pc], move.content), strict=False)
        )
        raise RefusedWith(refusal, *offers) from None


@KIT.command("pc equip", "A PC wields a weapon from the book, or wears its armor", _PC, arg("gear", kit_picks.GEAR))
def equip(move: Move, pc: str, **args: str) -> None:
    gear.equip(move, pc, args["gear"])


@KIT.command("pc unequip", "A PC puts a weapon or armor with their items", _PC, arg("gear", kit_picks.EQUIPPED))
def unequip(move: Move, pc: str, **args: str) -> None:
    gear.unequip(move, pc, args["gear"])


@KIT.command(
    "pc item",
    "Give a PC one more of something, or set or change how many they carry",
    _PC,
    arg("item", kit_picks.ITEM),
    optional("count", kinds.COUNT),
    ANYWAY,
)
def item(move: Move, pc: str, item: kit_picks.Named, count: Count = _ONE_MORE) -> None:
    name, carried = item.item, move.campaign.party[pc].items
    if move.by and name not in carried and not inventory.entry_of(built_in(), name):
        name = item.typed if item.typed in carried else inventory.as_typed(item.typed)
    is_new = name not in carried and not inventory.entry_of(move.content, name)
    inventory.count_item(move, pc, name, count)
    if is_new and (near := kit_picks.namesakes(move.content, name)):
        move.say(f"It is kept as typed, with no text. The book has {listed(near, most=3)}.", "aside")


KIT.command("pc gold", "Set or change a PC's gold, in handfuls; ten make a bag", _PC, arg("count", kinds.COUNT))(
    inventory.count_gold
)


@KIT.command(
    "pc beastform",
    "A PC takes a Beastform; with none named, they change back",
    _PC,
    optional("form", kit_picks.FORM, ask=lambda context: True),
    option("evolve", picks.TRAIT, "the trait to raise, paying Hope in place of Stress"),
)
def beastform(move: Move, pc: str, form: str = "", evolve: str = "") -> None:
    hero = move.campaign.party[pc]
    if form:
        beastforms.transform(move, pc, form, evolve)
    elif evolve or not hero.beastform:
        raise Refused(f"Say which Beastform {hero.name} takes.")
    else:
        gear.need_no_roll(move, pc)
        beastforms.change_back(move, pc)


_ON_THE_FORM = ("subclass", "ancestry", "community")


def _rows(context: picks.Context) -> list[Choice]:
    """Only those that this PC has a use for."""
    if not (pc := context.args.get("pc")):
        return []
    hero, book = context.campaign.party[pc], context.content
    rows = (
        ("recall", "Recall a card from the vault", loadout.recallable(hero, book)),
        ("vault", "Move a card to the vault", loadout.movable(hero, book)),
        ("beastform", "Take a Beastform, or change back", hero.beastform or beastforms.ways(hero, book)),
        ("item", "Gain or lose an item", True),
        ("gold", f"Change their gold ({inventory.gold_words(hero.gold)})", True),
        ("equip", "Equip a weapon or armor", True),
        ("unequip", "Put a weapon or armor away", gear.equipped(hero)),
        ("card", "Take a domain card", True),
        ("drop", "Give up a domain card", hero.cards),
        ("advance", "Choose an advancement", hero.level > 1),
    )
    return [
        *(Choice(id_, words, line=f"pc {id_} {pc} {MORE}") for id_, words, useful in rows if useful),
        *(Choice(id_, f"Choose their {id_}", line=f"pc edit {pc} {id_}={MORE}") for id_ in _ON_THE_FORM),
    ]


KIT.menu(
    "pc kit", "List what can be done with a PC's cards, gear and gold", _PC, arg("what", kinds.menu("change", _rows))
)
