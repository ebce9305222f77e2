"""The countdowns that a feature's text starts, and what ticks them."""

import re
from typing import Literal

from gmscreen.games.daggerheart.content import Effect, StartCountdown, Tell, Ticks
from gmscreen.games.daggerheart.importing.rolls import DICE, rolls_in
from gmscreen.games.daggerheart.importing.sentences import split
from gmscreen.games.daggerheart.importing.values import dice

COUNTDOWN = re.compile(
    rf"(?i)(?:(progress|consequence|long-term) )?countdown \((?:(loop|increasing|decreasing) )?({DICE})\)"
)
FIRES = re.compile(r"(?i)when (?:it|this|the countdown) (?:triggers|reaches (?:0|zero)|runs out|ends), (.+)")
_DYNAMIC: dict[str, Ticks] = {"progress": "progress", "consequence": "consequence", "long-term": "long-term"}
_DRIFTS: dict[str, Literal["up", "down"]] = {"increasing": "up", "decreasing": "down"}
_TICKING = re.compile(
    r"(?i)\b(?:tick\w*|advanc\w+|counts? down|(?:goes|go|moves?) down|each time|every time|whenever)\b"
    r"|\b(?:drops?|reduc\w+|decreases?|lower\w*)\b.*\b(?:countdown|by|when|after|if|each|every|per)\b"
    # Whatever its verb, a sentence that ties the countdown to an event gives it a trigger of its own.
    r"|^(?:it|(?:this|the) countdown) [^.]*\b(?:when|after|if|each|every|per)\b"
    r"|\b(?:from|off) (?:this|the) countdown\b"
)
_THE = r"(?:it|this|(?:this|the|its|a) countdown)"
_STARTING = re.compile(
    rf"(?i)^(?:(?:when|after|once|the first time)\b[^,]*, )?(?:(?:activate|start|begin)\b|{_THE} (?:is |gets )?"
    r"(?:activat|start|begin)).*?"
    r"(?:(?:[,;]|,? and|,? then) (?=(?:then )?(?:it |the countdown )?(?:tick|advanc|count))|$)"
)
_ONE_TICK = re.compile(
    rf"(?i)(?:{_THE} )?(?:then |also |is )?\b(?:tick\w*|advanc\w+|counts?|goes|moves?|drops?|reduce[sd]?|decreases?"
    rf"|lowers?|loses)\b(?: down)?(?: {_THE})?(?: down)?(?: (?:by )?(?:1|one)\b| once)?"
)
_FILLER = re.compile(
    r"\b(?:on|with|for|after|at|by|of|per|when|whenever|each|every|any|all|time|an?|the|that|makes?|made|takes?|taken"
    r"|is|are|as usual|as normal|(?:regardless of|whatever|no matter) (?:the|its) (?:result|outcome))\b|[,()]"
)
_A_PC = r"(?:pc|player(?: character)?|character|party(?: member)?|hero(?:es)?|someone|anyone)(?:[’']?s[’']?)?"
# Each is matched against what is left of a cue without its verb and its filler.
_EVENTS: dict[str, Ticks] = {
    "": "standard",
    rf"(?:{_A_PC} )?(?:action(?: rolls?)?s?|rolls?|acts?|rolls action)(?: rolled)?(?: {_A_PC})?": "standard",
    rf"(?:{_A_PC} )?(?:(?:action )?(?:rolls?|results?) fear|fear (?:rolled|rolls?|results?))(?: {_A_PC})?": "fear",
    rf"{_A_PC} (?:attacks?(?: rolls?)?|rolls attack)|attacks?(?: rolls?)? {_A_PC}|attack rolls?": "attack",
}
_ATTACKED = re.compile(r"when(?:ever)? (?:it|they|he|she|the (?:[A-Z][\w’'-]+ ?){1,4}) ?(?:is|are) attacked")


def countdowns(name: str, text: str) -> tuple[Effect, ...]:
    """What it sets off is told when it runs out, word for word."""
    found: dict[tuple[str, str], StartCountdown] = {}
    fires, cue = FIRES.search(text), _cue(text)
    for countdown in COUNTDOWN.finditer(text):
        kind, loop, start = (countdown[1] or "").lower(), (countdown[2] or "").lower(), dice(countdown[3])
        before = text[: countdown.start()]
        # One that hangs on a roll may never start.
        if not start or rolls_in(before) or before.rpartition(". ")[2].lower().startswith("on a "):
            continue
        ticks = _ticks(cue) if cue else "standard"
        found[kind, start] = StartCountdown(
            f"{name} ({kind or start})" if found and (kind, start) not in found else name,
            start,
            _DYNAMIC.get(kind, ticks) if ticks == "standard" and not (cue and kind == "long-term") else ticks,
            loop=bool(loop),
            drift=_DRIFTS.get(loop),
            then=(Tell(fires[1]),) if fires else (),
            cue=cue if ticks == "manual" else "",
            who="self",
        )
    return tuple(found.values())


def _cue(text: str) -> str:
    """What it says of ticking. Once it has run out, only a sentence that names it or its ticks can."""
    cues, over = [], False
    for sentence in split(text):
        over = over or bool(FIRES.match(sentence))
        named = "tick" in sentence.lower() or ("countdown" in sentence.lower() and not FIRES.match(sentence))
        if _TICKING.search(rest := _STARTING.sub("", sentence)) and (named or not over):
            cues.append(rest)
    return ". ".join(cues)


def _ticks(cue: str) -> Ticks:
    """A word that is not accounted for may set a condition, and then the GM ticks it."""
    event = _ONE_TICK.sub(" ", COUNTDOWN.sub("", cue), count=1).strip(" :,")
    if _ATTACKED.fullmatch(event):
        return "attacked"
    words = " ".join(_FILLER.sub(" ", event.lower()).split())
    return next((ticks for pattern, ticks in _EVENTS.items() if re.fullmatch(pattern, words)), "manual")
