"""The lines that add to the prep file, reveal a secret and begin a scene."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from textwrap import shorten
from typing import Any

from msgspec.structs import replace

from gmscreen.engine import kinds
from gmscreen.engine.cards import MORE, Card, Key, Offer, RefusedWith
from gmscreen.engine.facts import SceneNamed
from gmscreen.engine.kinds import Ambiguous, Choice, Context, Kind
from gmscreen.engine.move import Move, Refused, event_of
from gmscreen.engine.parsing import unquoted
from gmscreen.engine.registry import Topic, arg, optional
from gmscreen.engine.story import Story
from gmscreen.engine.words import listed, slug, words_of
from gmscreen.notebook import improvising, secrets
from gmscreen.notebook.facts import Kept, SecretRevealed
from gmscreen.notebook.host import Host
from gmscreen.notebook.inline import bare
from gmscreen.notebook.prep import TITLES, Entry, Prep, Section

KEYS: list[Key] = []
_NAME_AND_TEXT = re.compile(r'(["“][^"”]*["”](?=[\s:]|$)|.*?(?=:\s|:$|\stext=|$))[\s:]*(?:text=)?(.*)')
_MOST_LISTED = 100


def status(prep: Prep, campaign: Any) -> Mapping[str, object]:
    def named(section: Section) -> Mapping[str, object]:
        return {id_: {"name": entry.title, "text": entry.text} for id_, entry in prep.under(section).items()}

    kept = prep.under("secrets").values()
    each_secret = [{"text": each.text, "revealed": secrets.is_revealed(each, campaign.story)} for each in kept]
    sections: tuple[Section, ...] = ("people", "places", "scenes", "tables")
    return {**{section: named(section) for section in sections}, "secrets": each_secret}


def commands(host: Host) -> Topic:
    topic = Topic("The notebook")

    def adding(line: str, help: str, section: Section) -> None:
        @topic.command(line, help, optional("name", kinds.text("name, and after a colon any text")))
        def add(move: Move[Any, Any], name: str = "") -> Card | None:
            if not name:
                return improvising.offer(host, move, section)
            name, text = map(unquoted, _NAME_AND_TEXT.findall(name)[0])
            if len(name) > kinds.LONGEST_NAME:
                raise Refused("That is long for a name. Type the name, then a colon, then all the rest.")
            host.notebook.add(move, section, name := kinds.read_name(name), text)
            move.record(Kept(name, TITLES[section], text))
            return None

    adding("npc add", "Put a person in the notebook. With no name, make one up", "people")
    adding("place add", "Put a place in the notebook. With no name, make one up", "places")

    @topic.command("secret add", "Put a secret in the notebook", arg("text", kinds.text("secret")))
    def add_secret(move: Move[Any, Any], text: str) -> None:
        host.notebook.add(move, "secrets", "", unquoted(text))
        move.say(f"A secret goes in the notebook: {unquoted(text)}")

    def unrevealed(context: Context[Any, Any]) -> list[Choice]:
        found = _matching(host.notebook.prep.under("secrets"), context.query)
        left = (each for each in found if secrets.is_to_come(each, context.campaign.story))
        return [_secret_choice(each) for each in islice(left, _MOST_LISTED)]

    def as_told(story: Story, secret: str) -> str:
        written = host.notebook.prep.under("secrets")
        if not written:
            write = Offer("enter", "write one", f"secret add {MORE}")
            raise RefusedWith(Refused("The notebook has no secrets yet."), write)
        if not (found := _matching(written, secret) if slug(secret) else []):
            raise Refused(f"No secret matches “{secret}”. Type a word or two that is in it.")
        if not (left := {secrets.told(each) for each in found if secrets.is_to_come(each, story)}):
            if any(secrets.is_revealed(each, story) for each in found):
                raise Refused("That secret has been revealed already.")
            if any(each.ticked for each in found):
                raise Refused("That secret is ticked in your notes, as done with. Untick it there to reveal it.")
            raise Refused("That secret has no words for the players: all of it is struck out, or an aside.")
        if len(left) > 1:
            each_of = (f"“{shorten(told, 60, placeholder='…')}”" for told in sorted(left))
            raise Ambiguous(f"“{secret}” could be {listed(each_of, 'or', most=4)}. Type another of its words.")
        return left.pop()

    @topic.command(
        "secret reveal", "The players learn a secret", arg("secret", Kind("secret", str, unrevealed, "rest"))
    )
    def reveal(move: Move[Any, Any], secret: str) -> None:
        story = move.campaign.story
        if (told := move.look_up("secret", lambda: as_told(story, secret))) in story.revealed:
            raise Refused("That secret has been revealed already.")
        move.update(story=replace(story, revealed=(*story.revealed, told)))
        event = event_of(SecretRevealed(told), "good")
        move.events.append(replace(event, enter=event.about))

    def revealed(context: Context[Any, Any]) -> list[Choice]:
        """By their words, since the prep may have lost them."""
        ids = {secrets.told(each): each.id for each in host.notebook.prep.under("secrets").values()}
        return [Choice(ids.get(told) or slug(told), told, value=told) for told in context.campaign.story.revealed[::-1]]

    out = kinds.Pick("revealed secret", revealed, "No secret has been revealed.")

    @topic.command(
        "secret hide",
        "A revealed secret goes back to being yours",
        arg("secret", Kind("secret", str, out.listing, "rest")),
    )
    def hide(move: Move[Any, Any], secret: str) -> None:
        story, context = move.campaign.story, Context(move.campaign, move.content, move.selected)
        if (told := move.look_up("secret", lambda: str(out.read(secret, context)))) not in story.revealed:
            raise Refused("That secret has not been revealed.")
        move.update(story=replace(story, revealed=tuple(each for each in story.revealed if each != told)))
        move.say(f"A secret again, and out of the recap: {told}")

    def planned(context: Context[Any, Any]) -> list[Choice]:
        return [_choice(each) for each in _matching(host.notebook.prep.under("scenes"), context.query)[:_MOST_LISTED]]

    plain = host.game.commands["scene"]
    named = plain._replace(params=(optional("name", Kind("scene's name", str, planned, "words")), *plain.params))

    @topic.override(named, help="Begin the next scene, planned or not, under a name if you like")
    def scene(move: Move[Any, Any], name: str = "", **rest: object) -> Card | None:
        from gmscreen.notebook import scene as scenes

        found = _matching(host.notebook.prep.under("scenes"), name) if slug(name) else []

        def title() -> str:
            if len(found) > 1:
                raise Ambiguous(f"“{name}” could be {listed((each.title for each in found), 'or', most=8)}.")
            return found[0].title if found else kinds.read_name(name)

        name = name and move.look_up("name", title)
        card = plain.run(move, **rest)
        if name:
            move.update(story=replace(move.campaign.story, scene=name))
            move.events.insert(1, event_of(SceneNamed(name, found[0].source if found else "")))
        if found:
            move.selected["pane"] = "tonight"
            offers, problems = scenes.fights(host, found[0])
            for problem in problems:
                move.say(problem, "aside")
        else:
            # The card that waits for Enter offers the planned ones beside it.
            offers = list(scenes.next_offers(host)) if move.previewing and not name else []
        return Card("", offers=offers) if offers else card

    return topic


@lru_cache(maxsize=16384)
def _words(id_: str, text: str) -> str:
    return " ".join(["", *words_of(f"{id_} {bare(text)}")])


def _choice(entry: Entry) -> Choice:
    return Choice(entry.id, entry.title, about=entry.text.splitlines())


def _secret_choice(secret: Entry) -> Choice:
    """Only what will be sent is shown. One that is too long for the preview opens on a page, to be read first."""
    page = "" if secrets.is_previewed_whole(secret) else f"show entry secrets {secret.id}"
    return Choice(secret.id, secrets.told(secret), line=page)


def _matching(entries: Mapping[str, Entry], typed: str) -> list[Entry]:
    """By id or whole name, or else by the starts of any of its words. A secret goes by its text."""
    if exact := entries.get(typed.strip().lower()):
        return [exact]
    if not (whole := slug(typed)):
        return list(entries.values())
    starts = [f" {start}" for start in whole.split("-")]
    found = [each for each in entries.values() if all(map(_words(each.id, each.name or each.text).count, starts))]
    same = [each for each in found if len(each.name or each.text) < 2 * len(typed) + 9]
    return [each for each in same if slug(each.name or each.text) == whole][:1] or found
