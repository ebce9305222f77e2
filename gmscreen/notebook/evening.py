"""The end of an evening: where we stopped, and the recap for the players."""

from itertools import count
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Key, Offer
from gmscreen.engine.move import Event, Move, Refused, put
from gmscreen.engine.registry import Topic, arg, optional
from gmscreen.engine.text import StyledLine, dim, heading
from gmscreen.engine.words import reason
from gmscreen.notebook.host import Host
from gmscreen.notebook.secrets import with_own_words
from gmscreen.storage.files import replace_file

if TYPE_CHECKING:
    from gmscreen.notebook.recap import Scene

KEYS = [Key(".", "wrap", "end the evening", f"wrap {MORE}")]
_MISSPELT = "The recap waits until the misspelt key in the campaign file is corrected, since a secret could get out."


def commands(host: Host) -> Topic:
    topic = Topic("The end of an evening")

    @topic.command("tell", "Add a sentence to the players' recap", arg("text", kinds.text("sentence for the players")))
    def tell(move: Move[Any, Any], text: str) -> None:
        move.events.append(Event(f"For the recap: {text}", public=True, about=(), tale=text))

    @topic.command(
        "wrap",
        "End the evening. Where did we stop? Only you will see it",
        optional("text", kinds.text("note of where we stopped"), ask=lambda context: True),
    )
    def wrap(move: Move[Any, Any], text: str = "") -> None:
        story, session = move.campaign.story, _just_played(host)
        if not text:
            move.foresee("Where did we stop? Type a line for next time. Only you will see it.", "good")
        text = text or story.stopped.get(str(session), "")
        move.update(story=replace(story, stopped=put(story.stopped, str(session), text)))
        move.say(f"Session {session} is over." + f" Where we stopped: {text}" * bool(text))
        move.errand = lambda: _page(host, session, text)

    @topic.command("recap", "Read the players' recap of the session just played", query=True)
    def read(move: Move[Any, Any]) -> Card:
        session = _just_played(host)
        return _page(host, session, move.campaign.story.stopped.get(str(session), ""))

    @topic.command("recap save", "Save that recap beside the campaign, to send to the players", query=True)
    def save(move: Move[Any, Any]) -> None:
        move.errand = lambda: move.say(_save(host, _just_played(host)), "good")

    return topic


def _just_played(host: Host) -> int:
    """A session that has been begun, and no more, has not been played."""
    session: int = host.context.campaign.session
    latest = host.store.history.do(lambda history: history.journal(20))
    made = [entry for entry in latest if entry.kind == "move" and not entry.undone]
    # Wrapping up is no play either.
    made = [
        entry for entry in made if not any(e.text.startswith(f"Session {session - 1} is over.") for e in entry.events)
    ]
    begun = made and any(event.text == f"Session {session} begins." for event in made[-1].events)
    return session - 1 if begun else session


def _scenes(host: Host, session: int) -> list["Scene"]:
    from gmscreen.notebook import recap

    journal = host.store.history.do(lambda history: history.journal())
    campaign = with_own_words(host.context.campaign, host.notebook.prep)
    return [scene for scene in recap.scenes(host.game, campaign, journal) if scene.session == session]


def _page(host: Host, session: int, stopped: str) -> Card:
    misspelt = host.store.version.near_misses
    scenes = [] if misspelt else _scenes(host, session)
    body: list[StyledLine] = [
        line for scene in scenes for line in (heading(scene.title), [" ".join(scene.sentences)], [])
    ]
    if not scenes:
        body += [[_MISSPELT if misspelt else "There is nothing to tell of this session yet."], []]
    body += [[dim(f"For you alone, and not in the recap. Where we stopped: {stopped}")]] * bool(stopped)
    offers = [Offer("s", "save it beside the campaign", "recap save")] * bool(scenes)
    offers.append(Offer("t", "add a sentence", f"tell {MORE}"))
    return Card(f"Session {session}: the players' recap", body, offers, page=True, again="recap")


def _save(host: Host, session: int) -> str:
    from gmscreen.notebook import markdown

    if host.store.version.near_misses:
        raise Refused(_MISSPELT)
    if not (scenes := _scenes(host, session)):
        raise Refused(f"There is nothing to tell of session {session} yet, so there is no recap to save.")
    title = markdown.heading(1, f"{host.context.campaign.name}: session {session}")
    data = markdown.document([title, *markdown.story(scenes, 2)]).encode()
    # An earlier one is never replaced, since the GM may have worked on it.
    paths = (host.store.path.with_suffix(f".recap-{session}{f'-{n}' * (n > 1)}.md") for n in count(1))
    try:
        path = next(each for each in paths if not each.exists() or (each.is_file() and each.read_bytes() == data))
        replace_file(path, data)
    except OSError as error:
        raise Refused(f"The recap cannot be saved beside the campaign: {reason(error)}.") from error
    return f"The recap is saved as {path}."
