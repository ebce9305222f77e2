"""Playing moves again from their actions, with one of them changed or taken out. Nothing here touches a file."""

import random
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gmscreen.engine.actions import Action, bind, exists
from gmscreen.engine.game import AnyGame
from gmscreen.engine.kinds import Choice, Context
from gmscreen.engine.move import Move, Refused, Wanting, without
from gmscreen.engine.registry import Command
from gmscreen.engine.schema import Frozen
from gmscreen.storage.history import Entry
from gmscreen.table.playing import ASK, make, need_unblocked


class Hidden(Refused):
    """Playing it again would show something that has not been seen. Nothing overrides this."""


class Lost(NamedTuple):
    entry: Entry
    why: str
    """Empty for a move that only answered something which has gone with it."""


class _Lineage:
    """Ids are handed out in turn, so with one Redcap taken out the next is `redcap`, and no longer `redcap-2`."""

    def __init__(self) -> None:
        self._was: dict[str, str] = {}
        """For a thing in the replay, what it was called the first time, if anything."""
        self.orphans: set[str] = set()
        """The things that only the corrected move brought about, or one that went with it."""

    def known_as(self, choice: Choice) -> str:
        was = self._was.get(f"{choice.home}.{choice.id}")
        return choice.id if was is None else was.partition(".")[2]

    def now(self, campaign: Frozen, thing: str) -> str:
        """Empty if it is not there."""
        found = next((now for now, was in self._was.items() if was == thing), "" if thing in self._was else thing)
        return found if found and exists(campaign, found) else ""

    def pair(self, campaign: Frozen, then: Sequence[str], now: Sequence[str], orphaned: bool) -> None:
        """With what one move made the first time, and what it has made now."""
        self._was = dict.fromkeys(then, "") | {new: "" if was in then else was for new, was in self._was.items()}
        self._was = {thing: was for thing, was in self._was.items() if exists(campaign, thing) and thing not in now}
        left = list(then)
        for thing in now:
            if twin := next((each for each in left if _stem(each) == _stem(thing)), ""):
                left.remove(twin)
            self._was[thing] = twin or ("" if thing in (*then, *self._was.values()) else thing)
        self.orphans = self.orphans.difference(then).union(left if orphaned else ())


def _stem(thing: str) -> str:
    return re.sub(r"-\d+$", "", thing)


class Replay:
    """`commands` are those that are played again. Any other move changed nothing in the campaign, and stays."""

    def __init__(self, game: AnyGame, commands: Mapping[str, Command], campaign: Frozen, seed: str) -> None:
        self.game, self.commands, self.campaign, self._seed = game, commands, campaign, seed
        self.played: list[tuple[Entry, Entry]] = []
        """Each move as it was, and as it now goes."""
        self.lost: list[Lost] = []
        self._lineage = _Lineage()
        self._changed: Entry | None = None

    @property
    def context(self) -> Context[Frozen, object]:
        context = Context(self.campaign, self.game.content(self.campaign), {})
        return context._replace(selected=self.game.select(context))

    def again(self, entry: Entry) -> None:
        """A move that can no longer be made joins `lost`."""
        action = entry.action
        assert action
        if action.command not in self.commands:
            return None
        answering = [now for thing in action.answers if (now := self._lineage.now(self.campaign, thing))]
        if action.answers and not answering:
            orphaned = self._lineage.orphans.issuperset(action.answers)
            return self.drop(entry, "" if orphaned else "What it answered no longer comes about.")
        if action.actor != self.game.actor(self.campaign, self.commands[action.command]):
            return self.drop(entry, "It would not be that player's move.")
        try:
            self._make(entry, action, answering)
        except Hidden:
            raise
        except Refused as refusal:
            self.drop(entry, "Its card could not be used." if action.secret else str(refusal))
        return None

    def drop(self, entry: Entry, why: str = "") -> None:
        self.lost.append(Lost(entry, why))
        self._lineage.pair(self.campaign, entry.action.made if entry.action else (), (), orphaned=True)

    def instead(self, entry: Entry, command: Command, spelt: Mapping[str, str]) -> None:
        """Another move in its place, made by the same person with the same dice. Raises Refused."""
        assert entry.action
        self._make(entry, Action(command.name, spelt, by=entry.by, dice=entry.action.dice), None)
        now = self.played[-1][1].action
        if now and (now.command, now.args) != (entry.action.command, entry.action.args):
            self._changed = entry

    def _make(self, entry: Entry, action: Action, answering: list[str] | None) -> None:
        """With no `answering`, it is a new line, whose ids are those of the replay."""
        command, context, amended = self.commands[action.command], self.context, answering is None
        need_unblocked(self.game, self.campaign, command)
        if amended:
            call = bind(command, action.args, context)
        else:
            # A seat's ask comes first, and says whose Experiences the rest may name.
            spelt = without(action.args, ASK) if answering and not action.by else action.args
            call = bind(command, spelt, context, self._lineage.known_as)
        fresh = random.Random(f"{self._seed} {entry.number}")

        def dice(sides: int) -> int:
            """Each die falls as it did. One that was not rolled before falls alike in the preview and the move."""
            nth = sum(each == sides for each, _ in move.fallen)
            faces = [face for each, face in action.dice if each == sides]
            return faces[nth] if nth < len(faces) else fresh.randint(1, sides)

        move = Move(self.campaign, context.content, dice, context.selected)
        move.by, move.answering, move.outside = action.by, answering or [], dict(action.outside)
        played = make(self.game, call, move)
        assert played.action and entry.action
        if not set(played.action.shown) <= set(entry.action.shown):
            what = "That line would" if amended else f"{named(entry)} would then go another way, and"
            raise Hidden(f"{what} show something that is still hidden. Undo back to the move instead.")
        self.campaign, place = played.campaign, self.game.place(played.campaign)
        self._lineage.pair(self.campaign, entry.action.made, played.action.made, orphaned=amended)
        line = entry.line if played.action.args == entry.action.args and not amended else played.action.line
        now = replace(entry, line=line, events=tuple(played.events), action=played.action)
        self.played.append((entry, replace(now, session=place.session, scene=place.scene, place=place.words)))

    def need_all(self, anyway: bool) -> None:
        """Refuses for the first move that can no longer be made, or that showed something hidden."""
        failed = [each for each in self.lost if each.why]
        if failed and not anyway:
            first, others = failed[0], len(failed) - 1
            more = f" Nor could {others} more after it." * bool(others)
            raise Wanting(f"{named(first.entry)} could then no longer be made. {first.why}{more}")
        if (seen := self.seen) and not anyway:
            raise Wanting(f"{named(seen[0])} showed something hidden, which cannot be unseen. The journal will say so.")

    @property
    def seen(self) -> list[Entry]:
        """The moves that showed something hidden, and are taken out or changed."""
        altered = [was for was, now in self.played if _shown(was) != _shown(now) or was is self._changed]
        return [entry for entry in (*(each.entry for each in self.lost), *altered) if _shown(entry)]


def _shown(entry: Entry) -> tuple[str, ...]:
    return entry.action.shown if entry.action else ()


def named(entry: Entry) -> str:
    """To begin a sentence."""
    line = entry.quoted if len(entry.quoted) <= 60 else f"{entry.quoted[:59]}…"
    return f"Move {entry.number}, “{line}”," if line else f"Move {entry.number}"
