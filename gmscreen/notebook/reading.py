"""The notebook's pages: the evening ahead, each section, and each entry with whatever touches it."""

from collections.abc import Sequence

from gmscreen.engine.cards import MORE, Card, Offer
from gmscreen.engine.story import Note, Story
from gmscreen.engine.text import Span, StyledLine, dim, heading, joined, labelled, plain
from gmscreen.engine.words import clean, slug
from gmscreen.notebook import entries, scene, secrets
from gmscreen.notebook.comments import uncommented
from gmscreen.notebook.entries import NOUNS, gist, label, opens
from gmscreen.notebook.host import KEEP, LEAVE_OUT, MISSING, OWN_EDITOR, PUT_BACK, Host
from gmscreen.notebook.links import names_of, targets
from gmscreen.notebook.prep import TITLES, Entry, Prep, Section
from gmscreen.notebook.reading_as import READ_AS, labels

_MOST_TONIGHT = 30
_LONGEST_GLANCE = 2000
_LONGEST_SECRET = 400
_MOST_LISTED = 300
_MOST_LINKS = 20
_MOST_MOVES = 8
_OWN_EDITOR = Offer("o", "your editor", OWN_EDITOR)
_REVEAL = Offer("r", "reveal a secret", f"secret reveal {MORE}")
_START = Offer("s", "start a scene", f"scene {MORE}")
_BULLET = Span("· ", "faint hang")


def _row(host: Host, entry: Entry, most: int = 56) -> StyledLine:
    """An entry in a list. A click on its words opens it, and only its button changes anything."""
    if entry.section == "secrets":
        return _secret_row(entry, host.context.campaign.story)
    name = Span(label(entry), "bold", opens(entry))
    opening = uncommented(entry.text).lstrip().partition("\n")[0] * (entry.section != "tables")
    room = most + 14 - len(name.text) - 9 * (entry.section == "scenes")
    about = [Span(f"  {gist(opening, room)}", "dim", opens(entry))] if opening and room >= 12 else []
    if entry.section != "scenes":
        return [_BULLET, name, *about]
    if entries.is_in_play(host, entry):
        return [Span("▸ ", "accent hang"), name._replace(style="bold accent"), Span("  in play", "good")]
    return [_BULLET, name, "  ", Span("start", "accent", f"scene {entry.id}"), *about]


def _secret_row(secret: Entry, story: Story) -> StyledLine:
    """Its button sends only what the row shows whole."""
    words = secrets.told(secret)
    text = words if 0 < len(words) <= _LONGEST_SECRET else gist(words or secret.text, _LONGEST_SECRET)
    if not secrets.is_to_come(secret, story):
        lead = Span("✓ ", "good hang") if secret.ticked or secrets.is_revealed(secret, story) else _BULLET
        return [lead, Span(text, "dim", opens(secret))]
    line = f"secret reveal {secret.id}" if text == words else opens(secret)
    return [_BULLET, Span(text, "", opens(secret)), "  ", Span("reveal", "accent", line)]


def _prose(text: str) -> list[StyledLine]:
    """With no prep to set, a launch does without the parser."""
    from gmscreen.notebook.prose import prose

    return prose(text)


def _rows(host: Host, found: Sequence[Entry], most: int, width: int = 76) -> list[StyledLine]:
    rest = len(found) - most
    more = [[dim(f"There are {rest} more, which a search will find.")]] * (rest > 0)
    return [*(_row(host, entry, width - 20) for entry in found[:most]), *more]


def _glance(entry: Entry) -> list[StyledLine]:
    rest: list[StyledLine] = [[Span("… Read the rest.", "accent", opens(entry))]] * (len(entry.text) > _LONGEST_GLANCE)
    return [*filter(None, _prose(entry.text[:_LONGEST_GLANCE])), *rest]


def _to_reveal(host: Host) -> list[Entry]:
    story = host.context.campaign.story
    return [entry for entry in host.notebook.prep.under("secrets").values() if secrets.is_to_come(entry, story)]


def _numbered(rows: Sequence[StyledLine], count: int) -> list[StyledLine]:
    """The first `count` have a key."""
    return [[Span(f"{n} ", "key hang"), *row[1:]] if n <= count else row for n, row in enumerate(rows, 1)]


def _scene_offers(host: Host) -> list[Offer]:
    if not (entry := scene.at_the_table(host)):
        return []
    from gmscreen.notebook.prose import read_aloud

    aloud = [Offer("v", "show the players the passage", "read-aloud")] * bool(read_aloud(entry.text))
    return [*scene.fights(host, entry)[0], *aloud]


def evening(host: Host, width: int = 76, keys_after: str = "") -> list[list[StyledLine]]:
    """The scene in play or else the strong start, and what is still to come. `keys_after` opens the notebook."""
    prep, playing, entry = host.notebook.prep, scene.in_play(host), scene.at_the_table(host)
    lead = f"{keys_after} " * bool(keys_after)
    text: list[StyledLine] = []
    if entry:
        offers = _scene_offers(host)
        buttons = ([Span(f"{lead}{o.key} ", "key hang", o.line), Span(o.label, "accent", o.line)] for o in offers)
        text = [*_glance(entry), *buttons]
    named = scene.cast(prep, entry) if entry else []
    to_reveal, to_come = _to_reveal(host), scene.to_come(host)
    cast = ("Who and where", "notebook people", _rows(host, named, _MOST_TONIGHT, width))
    hidden = (
        "Secrets to reveal",
        "notebook secrets",
        _numbered(_rows(host, to_reveal, _MOST_TONIGHT), min(9, len(to_reveal))),
    )
    ahead = ("Scenes to come", "notebook scenes", _rows(host, to_come, _MOST_TONIGHT, width))
    start = ("Strong start", "notebook tonight", text)
    if playing:
        parts = [(f"▸ {label(playing)}", opens(playing), text or [[dim("In play.")]]), cast, hidden, ahead]
    else:
        # Once a planned scene has been played, the start has been read out.
        opening = host.context.campaign.scene == 1 or not scene.played(host)
        parts = [start, ahead, cast, hidden] if opening else [ahead, hidden, start]
    problems: list[StyledLine] = [[Span(clean(problem), "ill")] for problem in prep.problems[:_MOST_MOVES]]
    planned = [[[Span(title, "heading", line)], *rows] for title, line, rows in parts if rows]
    return [part for part in (problems, _missing(host), *planned) if part]


def _missing(host: Host) -> list[StyledLine]:
    if not (gone := host.notebook.wiped):
        return []
    from gmscreen.notebook.putting_back import rows

    buttons = Span("put back", "accent", PUT_BACK), "  ", Span("leave out", "accent", LEAVE_OUT)
    return [[Span(MISSING, "bold ill"), "  ", *buttons], *rows(gone)]


def front_page(host: Host) -> Card:
    prep = host.notebook.prep
    keys: dict[Section, str] = {
        "scenes": "c",
        "secrets": "k",
        "people": "p",
        "places": "l",
        "tables": "b",
        "session-zero": "z",
    }
    notes = list(prep.under("notes").values())
    if notes:
        keys["notes"] = "n"
    contents = (
        [
            Span(f"{key}\N{NO-BREAK SPACE}", "key", f"notebook {section}"),
            Span("Other" if section == "notes" else TITLES[section], "", f"notebook {section}"),
        ]
        for section, key in keys.items()
    )
    begin: list[StyledLine] = [
        ["Nothing is planned yet. Press t and write how tonight opens, or a to add a scene, a secret or a person."],
        [],
        [dim(f"It is all kept as Markdown in {host.notebook.path.name}, which o opens in your own editor.")],
    ]
    parts = evening(host) or [begin] * (not prep.sections)
    if notes:
        parts.append([[Span(TITLES["notes"], "heading", "notebook notes")], *_rows(host, notes, _MOST_MOVES)])
    body: list[StyledLine] = [[dim(f"Your notes have {made}.")]] if (made := entries.tally(prep)) else []
    body += [line for part in parts for line in ([], *part)]
    offers = [
        *[Offer("=", "put back", PUT_BACK), Offer("X", "leave out", LEAVE_OUT)] * bool(host.notebook.wiped),
        *(offer._replace(label="") for offer in _scene_offers(host)),
        *(Offer(key, "", opens(secret)) for key, secret in zip("123456789", _to_reveal(host), strict=False)),
        *[_START] * bool(prep.under("scenes")),
        *[_REVEAL] * bool(prep.under("secrets")),
        Offer("t", "strong start", "entry add tonight"),
        Offer("i", "make up a person", "npc add"),
        Offer("w", "wrap up", f"wrap {MORE}"),
        Offer("a", "add", f"entry add {MORE}"),
        _OWN_EDITOR,
        *(Offer(key, "", f"notebook {section}") for section, key in keys.items()),
    ]
    return Card("Notebook", [joined(contents, "  "), *body], offers, page=True)


def section_page(host: Host, section: Section) -> Card:
    if section == "session-zero":
        return _session_zero(host)
    found = list(host.notebook.prep.under(section).values())
    if section == "tonight" and found:
        return entry_page(host, found[0])
    own = {"scenes": [_START], "secrets": [_REVEAL], "tables": [Offer("r", "roll", f"table {MORE}")]}.get(section, [])
    picking = [
        Offer("enter", "read one", f"show entry {section} {MORE}"),
        *own,
        Offer("e", "edit", f"entry edit {section} {MORE}"),
    ]
    body = _rows(host, found, _MOST_LISTED) or [[dim(f"There is no {NOUNS[section]} yet. Press a to write one.")]]
    picking += [Offer("k", "say what a heading is", f"{READ_AS} {MORE}")] * (section == "notes")
    offers = [*picking * bool(found), Offer("a", "add", f"entry add {section}"), _OWN_EDITOR]
    return Card(TITLES[section], body, offers, page=True)


def _session_zero(host: Host) -> Card:
    prep, asked = host.notebook.prep, entries.questions(host)
    answers = [entries.answer_to(prep, question) for question in asked]
    body: list[StyledLine] = []
    for n, (question, answer) in enumerate(zip(asked, answers, strict=True), 1):
        body.append([Span(f"{n} ", "key hang"), Span(question, "bold", f"entry answer {n}")])
        body += [*([Span("  ", "hang"), *line] for line in _prose(answer.text if answer else "")), []]
    for entry in prep.under("session-zero").values():
        if entry not in answers:
            body += [[Span(label(entry), "bold", opens(entry))], *_prose(entry.text), []]
    offers = [
        Offer("enter", "answer a question, or press its number", f"entry answer {MORE}"),
        *(Offer(str(n), "", f"entry answer {n}") for n in range(1, min(9, len(asked)) + 1)),
        _OWN_EDITOR,
    ]
    return Card("Session zero: your answers", body[:-1], offers, page=True)


def linked(prep: Prep, entry: Entry) -> dict[str, list[Entry]]:
    """What it leads to, and what leads to it. Links come before bare mentions of a name."""

    def names(of: Entry) -> list[str]:
        return [entries.called(of), *map(entries.folded, of.aliases)]

    def reached(source: Entry, to: Entry, text: str, called: list[str]) -> int:
        if not names_of(to).isdisjoint(targets(f"{source.name}\n{source.text}")):
            return 2
        return any(entries.mentions(text, name) for name in called)

    text, called = entries.folded(entry.text), names(entry)
    others = [other for other in entries.everything(prep) if other != entry]
    found = {
        "Mentions": {other: reached(entry, other, text, names(other)) for other in others},
        "Mentioned by": {other: reached(other, entry, entries.folded(other.text), called) for other in others},
    }
    return {title: sorted(filter(each.get, each), key=each.__getitem__, reverse=True) for title, each in found.items()}


def entry_page(host: Host, entry: Entry) -> Card:
    name = entries.called(entry)
    body = _prose(entry.text) or [[dim("Nothing is written here yet.")]]
    if entry.section == "secrets":
        body = _secret_text(entry, host.context.campaign.story, body)
    also = f" Also called {', '.join(entry.aliases)}." * bool(entry.aliases)
    body += [[], [dim(f"From your note {clean(entry.source)}.{also}")]] * bool(entry.source)
    keys: dict[Entry, str] = {}
    for title, found in linked(host.notebook.prep, entry).items():
        body += [[], heading(title)] * bool(found)
        for other in found[:_MOST_LINKS]:
            key = keys.setdefault(other, str(len(keys) + 1) if len(keys) < 9 else "·")
            link = Span(label(other), "", opens(other))
            body.append([Span(f"{key} ", "key hang", link.click), link, dim(f"  {NOUNS[other.section]}")])
        body += [[dim(f"And {len(found) - _MOST_LINKS} more.")]] * (len(found) > _MOST_LINKS)
    for title, rows in (("Debts", _debts(host, name)), ("In the journal", _moves(host, name))) if name else ():
        body += [[], heading(title), *rows] * bool(rows)
    where, ours = f"{entry.section} {entry.id}", entry.id in host.notebook.own.under(entry.section)
    offers = [
        *_uses(host, entry),
        *[Offer("l", "follow a link", f"entry follow {where} {MORE}")] * bool(keys),
        *[Offer("e", "edit", f"entry edit {where}"), Offer("X", "remove", f"entry remove {where}")] * ours,
        *(
            Offer("k", f"say what “{gist(each, 20)}” is", f"{READ_AS} {slug(each)} {MORE}")
            for each in labels(entry)[:1]
        ),
        _OWN_EDITOR._replace(line=f"{OWN_EDITOR} {where}") if entry.source else _OWN_EDITOR,
        *(Offer(key, "", opens(other)) for other, key in keys.items() if key.isdigit()),
    ]
    title = label(entry) if entry.section == "tonight" else f"{NOUNS[entry.section].capitalize()}: {label(entry)}"
    return Card(title, body, offers, page=True)


def scene_called(prep: Prep, name: str) -> tuple[str, list[StyledLine]] | None:
    """Its id and its text, for a game's page of that name. Case, spaces and apostrophes do not count."""
    wanted = slug(name).replace("-", "")
    found = (each for each in prep.under("scenes").values() if slug(each.title).replace("-", "") == wanted)
    return next(((each.id, _prose(each.text)) for each in found), None)


def _entries_on(prep: Prep, place: str) -> list[Entry]:
    """The scene and the place of that name, with or without a “The”."""

    def key(name: str) -> str:
        return slug(name).removeprefix("the-").replace("-", "")

    found = [*prep.under("scenes").values(), *prep.under("places").values()]
    return [each for each in found if key(place) in map(key, (each.title, *each.aliases))]


def lines_on(prep: Prep, place: str) -> list[StyledLine]:
    return [line for each in _entries_on(prep, place) for line in _prose(each.text)]


def note_on(prep: Prep, place: str) -> Note:
    text = " ".join(" ".join(map(plain, lines_on(prep, place))).split())
    planned = next((each for each in _entries_on(prep, place) if each.section == "scenes"), None)
    return Note(text, planned.title, planned.source) if planned else Note(text)


def _secret_text(secret: Entry, story: Story, written: list[StyledLine]) -> list[StyledLine]:
    words = secrets.told(secret)
    title = "The players have been told" if secrets.is_revealed(secret, story) else "The players will be told"
    told: list[StyledLine] = [heading(title), [words or dim("Nothing, since all of it is struck out or an aside.")]]
    same = " ".join(map(plain, written)) == words
    return told if same else [*told, [], heading("As you wrote it, for you alone"), *written]


def _uses(host: Host, entry: Entry) -> list[Offer]:
    if entry.section == "scenes" and not entries.is_in_play(host, entry):
        return [Offer("s", "start it", f"scene {entry.id}")]
    if entry.section == "secrets" and secrets.is_to_come(entry, host.context.campaign.story):
        return [Offer("r", "reveal it", f"secret reveal {entry.id}")]
    return [Offer("r", "roll on it", f"table {entry.id}")] * (entry.section == "tables")


def _debts(host: Host, name: str) -> list[StyledLine]:
    debts = (choice for choice in host.game.findable(host.context) if choice.line.startswith("show debt "))
    return [
        [_BULLET, Span(" ".join(debt.about) or debt.label, "", debt.line)]
        for debt in debts
        if entries.mentions(entries.folded(" ".join([debt.label, *debt.about])), name)
    ]


def _moves(host: Host, name: str) -> list[StyledLine]:
    """Newest first."""
    moves = host.store.history.do(lambda history: history.journal(_MOST_LISTED, tuple(name.split())))
    return [
        labelled(move.place.capitalize(), " ".join(said))
        for move in reversed(moves)
        if move.kind == "move" and not move.undone and move.line != KEEP
        if (said := [event.text for event in move.events if entries.mentions(entries.folded(event.text), name)])
    ][:_MOST_MOVES]
