"""The end of an evening: where we stopped, and the recap for the players."""

from itertools import count, groupby
from typing import Any

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Key, Offer, Stop
from gmscreen.engine.facts import SessionBegan
from gmscreen.engine.move import Move, Refused, facts_in, put
from gmscreen.engine.registry import Topic, arg, optional
from gmscreen.engine.text import Span, StyledLine, dim, heading
from gmscreen.engine.words import reason
from gmscreen.notebook import recap
from gmscreen.notebook.facts import Narrated, RowTicked, Wrapped
from gmscreen.notebook.host import Host
from gmscreen.storage.files import replace_file
from gmscreen.storage.history import Entry

KEYS = [Key(".", "wrap", "end the evening", f"wrap {MORE}")]
_MISSPELT = "The recap waits until the misspelt key in the campaign file is corrected, since a secret could get out."


def commands(host: Host) -> Topic:
    topic = Topic("The end of an evening")

    @topic.command("tell", "Add a sentence to the players' recap", arg("text", kinds.text("sentence for the players")))
    def tell(move: Move[Any, Any], text: str) -> None:
        move.record(Narrated(text))

    @topic.command(
        "wrap",
        "End the evening. Where did we stop? Only you will see it",
        optional("text", kinds.text("note of where we stopped"), ask=lambda context: True),
    )
    def wrap(move: Move[Any, Any], text: str = "") -> None:
        story, session = move.campaign.story, int(move.look_up("session", lambda: str(_just_played(host))))
        if not text:
            move.foresee("Where did we stop? Type a line for next time. Only you will see it.", "good")
        text = text or story.stopped.get(str(session), "")
        move.update(story=replace(story, stopped=put(story.stopped, str(session), text)))
        move.record(Wrapped(session, text))
        move.errand = lambda: _page(host, session, text)

    @topic.command("recap", "Read the players' recap of the session just played", query=True)
    def read(move: Move[Any, Any]) -> Card:
        session = _just_played(host)
        return _page(host, session, move.campaign.story.stopped.get(str(session), ""))

    @topic.command("recap save", "Save that recap beside the campaign, to send to the players", query=True)
    def save(move: Move[Any, Any]) -> None:
        move.errand = lambda: move.say(_save(host, _just_played(host)), "good")

    def tickable(context: kinds.Context[Any, Any]) -> list[kinds.Choice]:
        rows = reversed(_rows(host, _just_played(host)))
        return [kinds.Choice(row.id, row.event.tale, "told" if row.told else "held back") for row in rows]

    which = optional("row", kinds.Pick("row", tickable, "Nothing has happened in this session yet."), lambda _: True)

    @topic.command("recap tick", "Put a row in the recap, or leave it out: the last held back, unless you say", which)
    def tick(move: Move[Any, Any], row: str = "") -> None:
        rows = [each for each in _rows(host, _just_played(host)) if (each.id == row if row else not each.told)]
        if not rows:
            raise Refused("Nothing is held back from this session's recap.")
        move.pinned["row"] = rows[-1].id
        move.record(RowTicked(rows[-1].id, rows[-1].event.tale, not rows[-1].told))

    return topic


def _just_played(host: Host) -> int:
    """A session that has been begun, and no more, has not been played."""
    session: int = host.context.campaign.session
    latest = host.store.history.do(lambda history: history.journal(20))
    # Working on the last one's recap is no play either.
    wrapping = (Wrapped, RowTicked)
    made = [e for e in latest if e.stands and not any(event.tells(kind) for event in e.events for kind in wrapping)]
    wrapped = any(fact.session == session for e in latest if e.stands for fact in facts_in(e.events, Wrapped))
    return session - 1 if made and facts_in(made[-1].events, SessionBegan) and not wrapped else session


def _since(host: Host, session: int) -> list[Entry]:
    """The journal from the start of a session, which is all that its recap rests on."""
    return host.store.history.do(lambda history: history.journal(since=history.start_of(session)))


def _rows(host: Host, session: int) -> list[recap.Row]:
    rows = [
        row
        for row in recap.rows(host.game, host.context.campaign, _since(host, session))
        if row.entry.session == session
    ]
    told = {row.event.tale for row in rows if row.told}
    # What was done in secret may have been told again when it came to light.
    return [row for row in rows if row.told or row.event.public or row.event.tale not in told]


def _scenes(host: Host, session: int) -> list[recap.Scene]:
    scenes = recap.scenes(host.game, host.context.campaign, _since(host, session))
    return [scene for scene in scenes if scene.session == session]


def _page(host: Host, session: int, stopped: str) -> Card:
    misspelt = host.store.version.near_misses
    rows = [] if misspelt else _rows(host, session)
    body: list[StyledLine] = []
    stops = []
    for scene, together in groupby(rows, key=lambda row: row.entry.scene):
        body.append(heading(f"Scene {scene}"))
        for row in together:
            line = f"recap tick {row.id}"
            stops.append(Stop(len(body), [Offer("space", "leave it out" if row.told else "put it in", line)]))
            if row.told:
                body.append([Span("✓ ", "good hang", line), row.event.tale])
            else:
                body.append([Span("· ", "dim hang", line), dim(row.event.tale), Span("  held back", "accent", line)])
        body.append([])
    if not rows:
        body += [[_MISSPELT if misspelt else "There is nothing to tell of this session yet."], []]
    body += [[dim(f"For you alone, and not in the recap. Where we stopped: {stopped}")]] * bool(stopped)
    offers = [Offer("s", "save it beside the campaign", "recap save")] * any(row.told for row in rows)
    offers.append(Offer("t", "add a sentence", f"tell {MORE}"))
    return Card(f"Session {session}: the players' recap", body, offers, page=True, again="recap", stops=stops)


def _save(host: Host, session: int) -> str:
    from gmscreen.notebook import markdown

    if host.store.version.near_misses:
        raise Refused(_MISSPELT)
    if not (scenes := _scenes(host, session)):
        raise Refused(f"There is nothing to tell of session {session} yet, so there is no recap to save.")
    title = markdown.heading(1, f"{host.context.campaign.name}: session {session}")
    data = markdown.document([title, *markdown.story(scenes, 2)]).encode()
    return save_beside(host, "recap", f"recap-{session}", "md", data)


def save_beside(host: Host, what: str, stem: str, ending: str, data: bytes) -> str:
    """An earlier one is never replaced, since the GM may have worked on it."""
    paths = (host.store.path.with_suffix(f".{stem}{f'-{n}' * (n > 1)}.{ending}") for n in count(1))
    try:
        path = next(each for each in paths if not each.exists() or (each.is_file() and each.read_bytes() == data))
        replace_file(path, data)
    except OSError as error:
        raise Refused(f"The {what} cannot be saved beside the campaign: {reason(error)}.") from error
    return f"The {what} is saved as {path}."
