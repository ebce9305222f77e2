"""The words in a line of the GM's Markdown, with their styles and links."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from gmscreen.engine.text import Span
from gmscreen.notebook.comments import uncommented

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_ANY_MARK = re.compile(r"[*_\[=`\\<~&]")
_STYLES = {"em": "italic", "strong": "bold", "s": "strike"}
_ONLY_STYLES = re.compile("a|b|i|u|p|q|em|strong|mark|font|span|div|code|sub|big")
_ASIDES = re.compile("s|del|strike|details|summary|aside|blockquote|sup|small|ul|ol|gm|dm|secret|spoiler")
"""HTML elements. Anything else in angle brackets is the GM's own text."""
_TAG = re.compile(r"<(/?)([\w-]*)")
_HIDING = re.compile(r"hidden|none|secret|spoiler|line-through|\bgm", re.IGNORECASE)
_TARGET = re.compile(r"([^#^]*/|#\^?|)([^#^]*)(.*)")
_WIKI_LINK = r"(?P<picture>!?)\[\[(?P<target>[^\[\]|]*?)(?:\\?\|(?P<words>[^\[\]]*))?\]\]"
_LOOSE_LINK = (
    r"(?P<picture>!?)\[(?P<words>[^\[\]]*)\](?:\((?P<target>(?:[^()]|\([^()]*\))*)\)|(?P<label>\[(?!\^)[^\[\]]*\]))"
)
"""A strict parser leaves these as text, target and all: a path with spaces, and a label that is defined elsewhere."""
_FOOTNOTE = r"\^\[(?P<words>(?:\\.|`[^`]*`|[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*+\])*+)\]"
"""The plugin's own rule for these takes minutes over a line of them that are never closed."""
_HIGHLIGHT = r"(?<![\w=])==(?=[^\s=])(?P<words>.{1,500}?)(?<=\S)==(?!=)"


class Run(NamedTuple):
    text: str
    style: str = ""
    target: str = ""
    """Where it leads, if it is a link's."""
    aside: bool = False
    """For the GM alone: a footnote, struck words, or the part of a link that only says where it leads."""


@lru_cache(maxsize=16384)
def runs(text: str, style: str = "") -> Sequence[Run]:
    """A picture leaves nothing. The text has no comments."""
    if not _ANY_MARK.search(text):
        return [Run(text, style)] * bool(text)
    return [run for run in _parsed(text, Run("", style)) if run.text]


def styled(line: str, style: str = "") -> list[Span]:
    return [Span(run.text, run.style) for run in runs(line, style)]


def bare(text: str) -> str:
    """On one line, as the GM would read it."""
    return " ".join("".join(run.text for run in runs(" ".join(uncommented(text).split()))).split())


def less_aside(name: str) -> str:
    """“Jack Tolley (miller)” goes by Jack Tolley, and “Rumours (d6)” by Rumours."""
    return name.partition(" (")[0] if name.endswith(")") else name


@cache
def _parser() -> "MarkdownIt":
    """It is slow to import, so it waits for the first line that has a mark."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    parser = MarkdownIt("commonmark").enable("strikethrough")
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.inline.ruler.before("link", "wiki", _rule("wiki", _WIKI_LINK))
    parser.inline.ruler.after("footnote_ref", "loose", _rule("loose", _LOOSE_LINK))
    parser.inline.ruler.push("footnote", _rule("footnote", _FOOTNOTE))
    parser.inline.ruler.push("highlight", _rule("highlight", _HIGHLIGHT))
    return parser


def _rule(kind: str, pattern: str) -> Callable[["StateInline", bool], bool]:
    match = re.compile(pattern).match

    def rule(state: "StateInline", silent: bool) -> bool:
        if not (found := match(state.src, state.pos, state.posMax)):
            return False
        if not silent:
            state.push(kind, "", 0).meta = found.groupdict("")
        state.pos = found.end()
        return True

    return rule


def _parsed(text: str, around: Run) -> Iterator[Run]:
    opened = [("", around)]
    for token in _parser().parseInline(text)[0].children or ():
        run = opened[-1][1]
        if token.nesting > 0:
            opened.append((token.tag, _inside(token, run)))
        elif token.nesting < 0:
            _close(opened, token.tag)
        elif token.type == "html_inline":
            yield from _html(token.content, opened)
        elif token.type == "footnote_ref":
            yield run._replace(text=f"[^{token.meta['label']}]", style="dim", aside=True)
        elif token.type == "footnote":
            yield run._replace(text=f"^[{bare(token.meta['words'])}]", style="dim", aside=True)
        elif token.type in ("wiki", "loose", "highlight"):
            yield from _own(token, run)
        elif token.type in ("softbreak", "hardbreak"):
            yield run._replace(text="\n")
        elif token.type != "image":
            yield run._replace(text=token.content, style="bold" if token.type == "code_inline" else run.style)


def _inside(token: "Token", run: Run) -> Run:
    """An address in angle brackets shows nothing but its target."""
    aside = run.aside or token.tag == "s" or token.markup == "autolink"
    return Run("", _STYLES.get(token.tag, run.style), str(token.attrs.get("href", run.target)), aside)


def _close(opened: list[tuple[str, Run]], tag: str) -> None:
    if places := [at for at, (each, _) in enumerate(opened) if each == tag]:
        del opened[places[-1]]


def _html(tag: str, opened: list[tuple[str, Run]]) -> Iterator[Run]:
    run, (closes, name) = opened[-1][1], _TAG.findall(tag.lower())[0]
    if not (_ONLY_STYLES.fullmatch(name) or _ASIDES.fullmatch(name)):
        is_a_picture = name == "img" and "." in tag
        yield run._replace(text=" " if name == "br" else tag, aside=run.aside or is_a_picture)
        return
    yield run._replace(text=tag, aside=True)
    if closes:
        _close(opened, f"<{name}")
    else:
        hides = bool(_ASIDES.fullmatch(name) or _HIDING.search(tag))
        opened.append((f"<{name}", run._replace(aside=run.aside or hides)))


def _own(token: "Token", run: Run) -> Iterator[Run]:
    if token.meta.get("picture"):
        return
    words, run = token.meta["words"], run._replace(target=token.meta.get("target", run.target))
    if token.type == "wiki" and not words:
        # With no words of its own it shows its target, of which only the note's name is meant to be read.
        folder, name, place = _TARGET.findall(run.target)[0]
        yield from (
            run._replace(text=folder, aside=True),
            run._replace(text=name),
            run._replace(text=place, aside=True),
        )
    else:
        yield from _parsed(words, run._replace(style="bold") if token.type == "highlight" else run)
        yield run._replace(text=token.meta.get("label", ""), aside=True)
