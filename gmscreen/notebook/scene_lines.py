"""The lines for the scene in play: its creatures, and what is read aloud."""

import zlib
from typing import Any

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Key, Offer
from gmscreen.engine.move import Move, Refused
from gmscreen.engine.registry import Topic, arg, optional
from gmscreen.engine.text import Span, StyledLine, dim
from gmscreen.notebook.facts import Narrated
from gmscreen.notebook.host import Host
from gmscreen.notebook.prep import Entry

KEYS: list[Key] = []


def _scene(host: Host) -> Entry:
    from gmscreen.notebook.scene import at_the_table

    if not (scene := at_the_table(host)):
        raise Refused("No planned scene is in play. Start one from the notebook.")
    return scene


def _passages(host: Host) -> dict[str, str]:
    """By a checksum, so that one which is reworded after the GM has seen it is not sent."""
    from gmscreen.notebook.prose import read_aloud

    if not (found := read_aloud(_scene(host).text)):
        raise Refused("This scene has nothing to read aloud. In your notes, start such a passage with “>”.")
    return {f"p{zlib.crc32(words.encode()):x}": words for words in found}


def commands(host: Host) -> Topic:
    topic = Topic("The scene in play")

    def creatures(move: Move[Any, Any]) -> Card:
        from gmscreen.notebook import scene

        numbers, doubts = scene.creatures(host, _scene(host))
        left_out: list[StyledLine] = [[Span(doubt, "ill")] for doubt in doubts]
        other = Offer("a", "add another by name", f"add {MORE}")
        if not numbers:
            return Card("This scene names no creature that has a stat block", left_out, [other])
        muster = host.game.muster(host.context, numbers)
        body = [*muster.rows, *left_out]
        offers = [Offer("enter", "add them", muster.line), other]
        return Card("The creatures in this scene", body, offers, page=len(body) > 6)

    if "encounter start" in host.game.commands:
        topic.command("creatures", "Add the creatures that this scene names, after a look", query=True)(creatures)

    which = optional("passage", kinds.number("passage", 1, 99, ()))

    @topic.command("read-aloud", "Show the players this scene's read-aloud text, after a look", which, query=True)
    def look(move: Move[Any, Any], passage: int = 1) -> Card:
        found = list(_passages(host).items())
        id_, words = found[(passage := min(passage, len(found))) - 1]
        offers = [Offer("enter", "show it to them", f"read-aloud send {id_}")]
        offers += [Offer("n", "next passage", f"read-aloud {passage % len(found) + 1}")] * (len(found) > 1)
        title = "The players will get exactly this" + f" · {passage} of {len(found)}" * (len(found) > 1)
        body: list[StyledLine] = [[Span("│ ", "accent hang"), Span(words, "italic")], [dim("It goes in their recap.")]]
        return Card(title, body, offers, page=len(words.encode()) > 280)

    def listing(context: kinds.Context[Any, Any]) -> list[kinds.Choice]:
        try:
            found = _passages(host).items()
        except Refused:
            return []
        return [kinds.Choice(id_, words, line=f"read-aloud {n}") for n, (id_, words) in enumerate(found, 1)]

    seen = arg("passage", kinds.Kind("passage", str, listing))

    @topic.command("read-aloud send", "Send the players a passage that you have looked at", seen)
    def send(move: Move[Any, Any], passage: str) -> None:
        def words() -> str:
            if not (found := _passages(host).get(passage)):
                raise Refused("That passage is not in the scene as it now stands. Look at it again with “read-aloud”.")
            return found

        move.record(Narrated(move.look_up("passage", words)))

    return topic
