"""The players' recap and handout, as a page to print. It is given the projection's words, never the campaign."""

from collections.abc import Iterable, Iterator, Sequence
from xml.etree.ElementTree import Element

from gmscreen.engine.paper import SAYING, Item, Section
from gmscreen.notebook.recap import Scene, by_session
from gmscreen.paper.markup import document, tag, tint


def page(name: str, story: Iterable[Element], sections: Sequence[Section]) -> str:
    # Cards come last and start a page, so that scissors spoil nothing else.
    parts = map(_section, sorted(sections, key=lambda section: section.cards))
    return document(f"{name}: the story so far", "reading", masthead(name, "The story so far"), *story, *parts)


def masthead(name: str, subtitle: str) -> Element:
    return tag("header", tag("h1", name), tag("p", subtitle))


def story_so_far(scenes: Sequence[Scene], secrets: Sequence[str]) -> Iterator[Element]:
    for session, own in by_session((scene.session, scene) for scene in scenes):
        yield tag("h2", f"Session {session}")
        for scene in own:
            yield tag("section.scene", tag("h3", scene.title), tag("p", " ".join(scene.sentences)))
    if secrets:
        yield from (tag("h2", "Secrets that came out"), tag("ul", *(tag("li", secret) for secret in secrets)))
    elif not scenes:
        yield tag("p.none", "There is nothing to tell yet.")


def sessions(moves: Iterable[tuple[int, Element | str]]) -> Iterator[Element]:
    """Each move is a session's number and what happened."""
    grouped = by_session((session, tag("li", words)) for session, words in moves)
    for session, items in grouped:
        yield from (tag("h2", f"Session {session}"), tag("ul", *items))
    if not grouped:
        yield tag("p.none", "Nothing is in the journal yet.")


def _section(section: Section) -> Element:
    title = tag("h2", section.title)
    if not section.items:
        return tag("section", title, tag("p.none", "None yet."))
    return tag("section.cards" if section.cards else "section.lore", title, tag("div", *map(_item, section.items)))


def _item(item: Item) -> Element:
    facts = (
        tag("p.saying", text) if label == SAYING else tag("p", tag("b", label), " ", text) for label, text in item.facts
    )
    title = tag("h3", tag("span", item.name), " ", tag("small", item.type.title()))
    return tag("article", title, *facts, style=tint(item.type))
