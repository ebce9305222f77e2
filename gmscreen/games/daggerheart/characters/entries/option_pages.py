"""A class, a card, a piece of gear or any other option, on a page of its own."""

from gmscreen.engine.text import FOUND, Span, StyledLine, dim, heading, joined, labelled
from gmscreen.engine.words import slug
from gmscreen.games.daggerheart.characters.entries import option_words as words
from gmscreen.games.daggerheart.characters.entries.catalogue import address, glances, parts_of
from gmscreen.games.daggerheart.characters.entries.options import Ability, DomainCard, Option
from gmscreen.games.daggerheart.frame import Content

_LABEL = 13
DOT = dim(" · ")


def reading(kind: str, id_: str, feature: str = "") -> str:
    """The line that opens it."""
    return f"show option {address(kind, id_)}" + f" feature={feature}" * bool(feature)


def _text(ability: Ability, indent: str = "") -> list[StyledLine]:
    return [
        [Span(f"{indent}· ", "dim hang"), text[2:]] if text.startswith("- ") else [Span(indent, "hang"), text]
        for text in words.paragraphs(ability)
    ]


def feature_lines(feature: Ability, sought: bool = False) -> list[StyledLine]:
    head = [
        Span("▸ ", FOUND) if sought else Span("• ", "faint hang"),
        Span(feature.name, "bold accent" if sought else "bold"),
        Span(f"  {' · '.join(words.terms(feature))}", "hope"),
    ]
    return [head, *_text(feature, "  ")]


def page(content: Content, kind: str, id_: str, sought: str = "") -> list[StyledLine]:
    entry: Option = getattr(content, kind)[id_]
    numbers: list[StyledLine] = [
        [f"{label} " * bool(label), Span(value, "bold")] for label, value in words.numbers(entry)
    ]
    top = [joined([[dim(words.what_it_is(content, kind, entry))], *numbers], DOT)]
    if terms := words.terms(entry):
        top.append([Span(" · ".join(terms), "hope")])
    lists = [labelled(label, text, width=_LABEL) for label, text in words.lists(entry).items()]
    if kind == "classes" and (own := [each for each in glances(content, "subclasses") if each.family == id_]):
        names = joined(([Span(each.name, "", reading(each.kind, each.id))] for each in own), ", ")
        lists.insert(1, labelled("Subclasses", *names, width=_LABEL))
    parts = [top, _text(entry), lists]
    headed = parts_of(entry)
    for title, features in headed.items():
        lines = [line for each in features for line in feature_lines(each, slug(each.name) == sought)]
        parts.append([heading(title), *lines] if len(headed) > 1 else lines)
    if isinstance(entry, DomainCard):
        parts.append(content.frame.pages.domain_lines(entry.domain))
    return [line for part in parts if part for line in ([], *part)][1:]
