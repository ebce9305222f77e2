"""Giving an earlier release's journal the recap that it had. That release read its own sentences, so this must."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from gmscreen.engine.story import less_asides
from gmscreen.engine.words import sentence, slug
from gmscreen.storage.upgrades.campaigns import Tables, at, each_in, game_of, get

_DAGGERHEART = {
    r"(.+) joins the party\.": "{name} joined the party.",
    r"(.+) rejoins the party\.": "{name} came back to the party.",
    r"The players know of (.+)\.": "The party faced {name}.",
    r"(.+) is defeated\.": "The party defeated {name}.",
    r"(.+) has marked the last HP, and must make a death move\.": "{0} fell.",
    r"(.+) chooses Blaze of Glory\.": "{0} went out in a blaze of glory.",
    r"(.+) chooses Risk It All\.": "{0} risked it all.",
    r"(.+) chooses Avoid Death\.": "{0} clung to life.",
    r"The Hope die shows \d+: a scar .*": "It left a scar.",
    r"(.+) dies\.": "{0} died.",
    r"(.+) retires\.": "{0} left the party.",
    r"(.+) runs out\.": "Time ran out: {0}",
    r"A long rest\.": "The party took a long rest.",
    r"Some days go by\.": "Some days went by.",
}
"""The first pattern that fits gives the tale. One with `{name}` is told once in a scene, for everyone."""
_SALT_AND_THORN = {
    r"The price is paid: (.+)": "A Bargain was struck, and its price was paid: {0}",
    r"Paid: (.+?) owes the Goodman (.+)": "{0} paid the Goodman what was owed: {1}",
    r"(.+?) owes the Goodman (.+), due at (.+)\.": "{0} struck a Bargain, and owes the Goodman by {2}: {1}",
    r"The party comes to (.+)\.": "The party came to {0}.",
    r"(.+?) learns (the \w+ face of .+?)(?:, for .+)?": "{0} learned {1}",
    r"(.+) starts on (the \w+ face of .+): \d+ to go\.": "{0} began to learn {1}.",
    r"The Goodman teaches\.": "A charm went wrong, and the Goodman gave a lesson.",
    r"(.+?) unleashes (.+?)\. .*": "{0} unleashed the great working of {1}.",
    r"The party has learned a taboo: (.+)\.": "The party learned a taboo: {0}.",
    r"(.+) is broken by (.+)\.": "{1} broke a taboo: {0}.",
    r"(.+) is broken\b.*": "A taboo was broken: {0}.",
    r"(.+?) is Cursed\b.*": "A curse fell on {name}.",
    r"The Reckoning comes due: (.+)": "The Reckoning came due, and left {0}",
    r"The (\w+) Wish is claimed\.": "The party claimed the {0} Wish.",
    r"The unclaimed (\w+) Wish is lost\.": "The {0} Wish was lost unclaimed.",
    r"(An? \w+ Woe) is claimed: .*": "{0} came to pass.",
    r"(.+?) dawns\. .*": "{0} dawned.",
    r"The Great Reckoning has come\. .*": "The Great Reckoning came, and the Goodman opened his book.",
    r"The book closes\. (.+)": "The book closed. {0}",
}
_HEDGE = {
    r"(.+) joins the travellers\.": "{name} joined the travellers.",
    r"(.+) leaves the travellers\.": "{name} left the travellers.",
}
_FATES_HARVEST = {
    r"Into the Hedge(.*): (.+)\.": "{1} went into the Hedge{0}.",
    r"Out of the Hedge after (.+?): (.+)\.": "{1} came out of the Hedge after {0}.",
    r"The gate shuts behind them, and the lure .*": "The gate shut behind them, and the lure was never there.",
    r".+ in the Deep Hedge, where no gate can be made\.": "The way led into the Deep Hedge.",
    r".+ off the path\.": "The travellers left the path.",
    r"(.+) duels (.+) until one falls\. The briars .*": "{0} duelled {1}, to the fall.",
    r"(.+) duels (.+) until a will breaks\. The briars .*": "{0} duelled {1}, to the breaking of a will.",
    r"(.+) duels (.+) until one yields\. The briars .*": "{0} duelled {1}, to the yield.",
    r"(.+) duels (.+)\. The briars draw back\.": "{0} duelled {1}.",
    r"(.+) wins the duel\.": "{0} won the duel.",
    r"(.+) yields\.": "{0} yielded.",
    r"The Hedge turns on (.+)\.": "The Hedge turned on {0}.",
    r"(.+) searches for a way out\.": "{0} searched for a way out.",
    r"A gate is found\.": "They found a gate.",
    r"They are on (.+)'s ground\.": "They came onto {0}'s ground.",
    r"(.+)'s reign is over, and the mark fades\.": "{0}'s reign ended.",
    r"(.+): it holds for .+": "The Hedge was shaped: {0}",
    r"(.+) leads the way to (.+)\.": "{0} led the way to {1}.",
    r"They reach (.+)\.": "They reached {0}.",
    r"The trod is lost to them all\. .*": "They lost the trod.",
}
_IN_THE_PAST = {
    " is Lost.": " was Lost.",
    " are Lost.": " were Lost.",
    " is outrun.": " was outrun.",
    " are outrun.": " were outrun.",
    " is away.": " got away.",
    " catches up, with one instant action before Initiative.": " caught up.",
    " is caught: the pursuers get one instant action before Initiative.": " was caught.",
    " falls behind.": " fell behind.",
    "The Hedge herds ": "The Hedge herded ",
    " where it likes.": " where it liked.",
}
_VERDICT = "|".join(map(re.escape, _IN_THE_PAST))
_CHANGELING = {
    r"They set out (.+)": "The travellers set out {0}",
    r"(.+) sets? out on their own (.+)": "{0} set out on their own {1}",
    r"The trod takes them there with no chase: (.+)": "The trod took them there with no chase: {0}",
    r"(.+) joins the chase\.": "{name} joined the chase.",
    r"(.+) drops out of the chase\.": "{name} dropped out of the chase.",
    r"(.+) gives up the win, and stays with (.+)\.": "{0} gave up the win, and stayed with {1}.",
    r"(.+) gives up the win, and sends (.+) on instead\.": "{0} gave up the win, and sent {1} on instead.",
    r"The chase is called off, with no winner\.": "The chase ended with no winner.",
    rf".*( made it( in time)?\.|{_VERDICT}).*": "",
}
"""An empty tale is the sentence itself, in the past."""
_TALES = {
    "daggerheart": _DAGGERHEART,
    "salt-and-thorn": _SALT_AND_THORN | _DAGGERHEART,
    "changeling": _CHANGELING | _HEDGE,
    "fates-harvest": _FATES_HARVEST | _HEDGE,
}
_FACTS = {
    "Kept": r"(?P<name>.+?) goes in the notebook, under (?P<under>\w+)\. ?(?P<text>.*)",
    "SessionBegan": r"Session (?P<session>\d+) begins\.",
    "Wrapped": r"Session (?P<session>\d+) is over\.(?: Where we stopped: )?(?P<stopped>.*)",
}
_TABOOS = (
    *("Never Thank Them", "Spill the Salt", "A Blade as a Gift", "The Lone Magpie", "Never Eat Their Food"),
    *("Cross a Funeral", "Break a Mirror", "Thirteen at Table", "Drop the Ring", "Course the Hare"),
    *("Begin on a Friday", "Cry Witch", "Fell the Fairy Thorn", "Walk Under a Ladder"),
)
_TOGGLED = re.compile(r"(.+) is (hidden from|kept from|shown to) the players\.|The players know of (.+)\.")
_SETTLED = re.compile(r".+: (-?\d+, )?.*(success|failure|critical).*", re.IGNORECASE)
_BARGAINED = re.compile(r"(.+ owes the Goodman .+), due at .+\.")


def upgrade(entries: list[Tables], campaign: Tables) -> None:
    """In place, oldest first, each with its `undone`. Any that today's gmscreen wrote is left as it is."""
    if any("action" in entry for entry in entries) or not any(map(_spells_out_defaults, entries)):
        entries = list(filter(_spells_out_defaults, entries))
    game = game_of(campaign)
    tales = [(re.compile(words), tale) for words, tale in _TALES.get(game, {}).items()]
    if game == "salt-and-thorn":
        _said_aloud(entries)
    for entry in entries:
        _mend(entry)
        if tales and entry.get("kind", "move") == "move":
            _retell(entry["events"], tales)
    if game == "salt-and-thorn":
        _name_subjects(entries, campaign)
    for event in (event for entry in entries for event in entry["events"]):
        event["about"] = event.get("about") or []


def _spells_out_defaults(entry: Tables) -> bool:
    return any("reveals" in e or e.get("public") is False or e.get("tone") == "plain" for e in entry["events"])


def _mend(entry: Tables) -> None:
    """The first release named a restored version only in words, and journalled advice that an undo then repeated."""
    if scene := re.search(r"scene (\d+)", entry.get("place", "")):
        entry["scene"] = int(scene[1])
    for event in entry["events"][:1]:
        if entry["line"] == "restore" and (named := re.match(r"Restored version (\d+)", event["text"])):
            entry["back_to"] = entry.get("back_to") or int(named[1])
        elif entry["line"] == "hand edit":
            event["text"] = event["text"].removesuffix(" Undo brings back what it replaced.")


def _retell(events: list[Tables], tales: list[tuple[re.Pattern[str], str]]) -> None:
    for event in events:
        if event.get("reveals"):
            event |= revealing(less_asides(event["reveals"][0]))
        elif event.get("tale"):
            event["tale"] = sentence(event["tale"])
        else:
            event |= _fact_in(event["text"]) | (_tale_in(event["text"], tales) if event.get("public") else {})


def revealing(secret: str) -> Tables:
    if not secret:
        return {"public": False}
    subject, fact = [f"secret {secret}"], {"fact": "SecretRevealed", "secret": secret}
    return {"about": subject, "enter": subject, "tale": sentence(f"A secret came out: {secret}"), "fact": fact}


def _fact_in(text: str) -> Tables:
    for kind, words in _FACTS.items():
        if found := re.fullmatch(words, text):
            fields = {name: int(each) if name == "session" else each for name, each in found.groupdict().items()}
            return {"fact": {"fact": kind, **fields}}
    return {}


def _tale_in(text: str, tales: list[tuple[re.Pattern[str], str]]) -> Tables:
    for pattern, tale in tales:
        if found := pattern.fullmatch(text):
            if "{name}" in tale:
                return {"tale": sentence(tale.format(name=found[1])), "among": [tale, found[1]]}
            told = tale.format(*found.groups("")) or re.sub(_VERDICT, lambda verdict: _IN_THE_PAST[verdict[0]], text)
            return {"tale": sentence(told)}
    return {}


def _said_aloud(entries: list[Tables]) -> None:
    """A player agrees to a Bargain's debt, and so knows of it and of its payment. Every other debt is the GM's."""
    payments = set[str]()
    for entry in entries:
        settled = any(event.get("public") and _SETTLED.fullmatch(event["text"]) for event in entry["events"])
        for event in entry["events"]:
            if (bargain := settled and _BARGAINED.fullmatch(event["text"])) and _stands(entry):
                payments.add(f"Paid: {bargain[1]}".rstrip("."))
            # An early journal did not announce that an adversary was revealed.
            shown = event.get("about") is None and event["text"].startswith("The players know of ")
            if bargain or shown or event["text"].rstrip(".") in payments:
                event["public"] = True


def _stands(entry: Tables) -> bool:
    return entry.get("kind", "move") == "move" and not entry.get("undone")


def _name_subjects(entries: list[Tables], campaign: Tables) -> None:
    """An early journal's events do not say what they are about. Its banners, such as the Teind's, were the GM's."""
    early = [e for entry in entries for e in entry["events"] if e.get("public") and e.get("about") is None]
    subjects = dict(_subjects([e for entry in filter(_stands, entries) for e in entry["events"]], campaign))
    for event in early:
        named = [subject for pattern, subject in subjects.items() if pattern.search(event["text"])]
        event["about"] = list(filter(None, named))
        event["public"] = all(named) and (event.get("tone") != "banner" or bool(event.get("tale")))


def _subjects(events: list[Tables], campaign: Tables) -> Iterator[tuple[re.Pattern[str], str]]:
    """The words that name each. It is empty for what is gone and was last hidden. Of two alike, the later holds."""
    foes, heroes = each_in(campaign, "foes"), each_in(campaign, "party").values()
    shown = [str(get(each, "name")) for each in (*heroes, *(foe for foe in foes.values() if get(foe, "revealed")))]
    shown += [str(get(hero, "charms", "")).replace("-", " ").title() for hero in heroes]
    entered = {subject for event in events for subject in event.get("enter", ())}

    def anywhere(name: Any, subject: str, known: object = False) -> Iterator[tuple[re.Pattern[str], str]]:
        if known or not any(str(name) in other for other in shown):
            yield re.compile(rf"(?<!\w){re.escape(str(name))}(?!\w)"), subject

    def counted(name: Any, subject: str) -> tuple[re.Pattern[str], str]:
        return re.compile(rf"^{re.escape(str(name))}(: \d| starts at| runs out)"), subject

    toggles = filter(None, (_TOGGLED.fullmatch(event["text"]) for event in events))
    for name, how in {found[1] or found[3]: found[2] for found in toggles}.items():
        if how == "kept from":
            yield from anywhere(name, "")
        elif how == "hidden from":
            yield counted(name, "")
    # One that came in later has only taken the name.
    for id_, each in each_in(campaign, "countdowns").items():
        if f"countdown {id_}" not in entered:
            yield counted(get(each, "name"), f"countdown {id_}")
    for id_, foe in foes.items():
        if f"foe {id_}" not in entered:
            yield from anywhere(get(foe, "name"), f"foe {id_}", get(foe, "revealed"))
    taboos: Mapping[str, object] = {slug(re.sub("^(The|A) ", "", name)): name for name in _TABOOS}
    own = {id_: get(at(each), "name") for id_, each in each_in(campaign, "copies", "taboos").items()}
    for id_, name in {**taboos, **own}.items():
        yield from anywhere(name, f"taboo {id_}")
