"""The planned scenes: which is in play, which are to come, and whom and what each one names."""

import re
from collections.abc import Iterator

from gmscreen.engine.cards import Offer
from gmscreen.engine.facts import SceneNamed
from gmscreen.engine.move import Refused, facts_in
from gmscreen.engine.words import clean
from gmscreen.notebook import entries
from gmscreen.notebook.comments import uncommented
from gmscreen.notebook.host import Host
from gmscreen.notebook.inline import bare, runs
from gmscreen.notebook.prep import Entry, Prep
from gmscreen.notebook.scene_creatures import ENCOUNTER, Named, creatures_in, key_of

_FIGHT_KEYS = "EFG"
_LONGEST_READ = 20_000


def in_play(host: Host) -> Entry | None:
    scenes = host.notebook.prep.under("scenes").values() if host.context.campaign.story.scene else ()
    return next((scene for scene in scenes if entries.is_in_play(host, scene)), None)


def at_the_table(host: Host) -> Entry | None:
    """The scene in play or, while there is none, the strong start."""
    return in_play(host) or next(iter(host.notebook.prep.under("tonight").values()), None)


def played(host: Host) -> list[Entry]:
    """Those that have been begun, or ticked."""
    if not (scenes := host.notebook.prep.under("scenes").values()):
        return []
    moves = host.store.history.do(lambda history: history.telling(SceneNamed))
    begun = {(fact.source, fact.name) for move in moves if move.stands for fact in facts_in(move.events, SceneNamed)}
    return [
        each for each in scenes if each.ticked or (each.source, each.title) in begun or entries.is_in_play(host, each)
    ]


def to_come(host: Host) -> list[Entry]:
    """Those that were passed over come last."""
    scenes, done, now = list(host.notebook.prep.under("scenes").values()), set(played(host)), in_play(host)
    at = scenes.index(now) if now else 0
    return [scene for scene in (*scenes[at:], *scenes[:at]) if scene not in done]


def _people_and_places(prep: Prep) -> list[Entry]:
    return [*prep.under("people").values(), *prep.under("places").values()]


def _keys(entry: Entry) -> set[str]:
    note = entry.source.rpartition("/")[2].removesuffix(".md")
    return {key_of(name) for name in (entry.title, *entry.aliases, note if entry.line <= 1 else "")} - {""}


def cast(prep: Prep, scene: Entry) -> list[Entry]:
    """The people and then the places that it names, by name, alias or link."""
    written = f"{scene.name}\n{uncommented(scene.text[:_LONGEST_READ])}"
    parts = [run for line in written.splitlines() for run in (*runs(line), *runs(" "))]
    linked = {
        key_of(run.target.partition("#")[0].rpartition("/")[2].removesuffix(".md")) for run in parts if run.target
    }
    text = entries.folded("".join(run.text for run in parts if not run.aside))

    def is_named(entry: Entry) -> bool:
        names = (entries.called(entry), *map(entries.folded, entry.aliases))
        return any(entries.mentions(text, name) for name in names) or bool(linked and linked & _keys(entry))

    return list(filter(is_named, _people_and_places(prep)))


def _prepared(host: Host, written: str) -> Offer:
    """Raises Refused."""
    name, start = bare(clean(written)).strip(" *_[].`"), host.game.commands["encounter start"]
    return Offer("", f"start {name}", f"{start.name} {start.args[0].kind.read(name, host.context)}")


def creatures(host: Host, scene: Entry) -> Named:
    if not (blocks := host.game.creatures(host.context)):
        return Named({}, [])

    def unless_prepared(line: re.Match[str]) -> str:
        try:
            _prepared(host, line[1])
        except Refused:
            return line[0]
        return ""

    others = {key for entry in _people_and_places(host.notebook.prep) for key in _keys(entry)}
    return creatures_in(ENCOUNTER.sub(unless_prepared, scene.text[:_LONGEST_READ]), blocks, others)


def fights(host: Host, scene: Entry) -> tuple[list[Offer], list[str]]:
    """The keys for its prepared encounters and for its creatures, and why any encounter has none."""
    if "encounter start" not in host.game.commands:
        return [], []
    offers, problems, named = list[Offer](), list[str](), creatures(host, scene)
    for written in ENCOUNTER.findall(uncommented(scene.text)):
        try:
            offers.append(_prepared(host, written))
        except Refused as refusal:
            if not creatures_in(written, host.game.creatures(host.context), set()).numbers:
                problems.append(f"{scene.source or host.notebook.path.name}, line {scene.line}: {refusal}")
    if named.numbers:
        offers.append(
            Offer("", f"add {host.game.muster(host.context, named.numbers).summary}", "creatures", "creatures")
        )
    elif named.doubts:
        offers.append(Offer("", "see which creatures were not understood", "creatures", "creatures"))
    return [offer._replace(key=key) for key, offer in zip(_FIGHT_KEYS, offers, strict=False)], problems


def next_offers(host: Host) -> Iterator[Offer]:
    for key, scene in zip("123", to_come(host), strict=False):
        yield Offer(key, entries.gist(scene.title, 28), f"scene {scene.id}", f"planned-scene-{key}")
