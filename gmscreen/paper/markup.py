"""Elements and whole documents. Every string is text, and only the serializer writes markup."""

from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from gmscreen.engine.colours import COLOURS
from gmscreen.engine.words import clean

_NOTHING_FETCHED = "default-src 'none'; style-src 'unsafe-inline'"


def tag(kind: str, /, *children: Element | str, **attributes: object) -> Element:
    """`kind` is a tag and any classes, as in `p.note`. An underscore in an attribute's name stands for a hyphen."""
    name, *classes = kind.split(".")
    attributes["class"] = " ".join(classes)
    element = Element(name, {key.replace("_", "-"): str(value) for key, value in attributes.items() if value != ""})
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + clean(child)
        else:
            element.text = (element.text or "") + clean(child)
    return element


def tint(colour: str) -> str:
    """A style that gives an element the light theme's colour of this name, as its accent."""
    return f"--tint:{COLOURS['light'][colour][0]}" if colour else ""


def document(title: str, look: str, *body: Element) -> str:
    """`look` names the stylesheet that goes on top of the almanac's."""
    style = Element("style")
    style.text = "".join(Path(__file__).with_name(f"{name}.css").read_text("utf-8") for name in ("almanac", look))
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_NOTHING_FETCHED),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        style,
    )
    page = tag("html", head, tag("body", *body, style=tint("accent")), lang="en")
    return f"<!DOCTYPE html>\n{tostring(page, 'unicode', method='html')}\n"
