"""The shell commands. Textual is imported only to open the screen."""

import argparse
import io
import json
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from importlib import import_module
from pathlib import Path

from gmscreen import __version__
from gmscreen.cli.needs import at_a_terminal, existing, need_a_terminal, quoted
from gmscreen.cli.pipes import reader_has_gone, stop_printing
from gmscreen.cli.unused import load_textual
from gmscreen.config import config_path
from gmscreen.engine.cards import RefusedWith, overridable
from gmscreen.engine.move import Refused
from gmscreen.engine.text import plain
from gmscreen.engine.words import clean
from gmscreen.games import DEFAULT_GAME, GAMES, game_named
from gmscreen.storage import places
from gmscreen.storage.files import Broken, Unusable
from gmscreen.storage.upgrades import imports
from gmscreen.table import Table, play, restoring
from gmscreen.table.table import misspelt, store_at

_CAMPAIGN = "a name in your data folder, or a path ending in .toml"


def main(argv: Sequence[str] | None = None) -> int:
    _write_utf8()
    words = list(sys.argv[1:] if argv is None else argv)
    parser, names = _parser()
    if not words or not (words[0] in names or words[0].startswith("-")):
        words.insert(0, "open")
    args = parser.parse_args(words)
    try:
        imports.upgrade(places.data_folder() / "bestiary", _importer)
        status: int = args.run(args)
        sys.stdout.flush()
    except (Refused, Unusable) as problem:
        mend = (
            f" To bring back the last good version: gmscreen restore {_quoted(args)}"
            if isinstance(problem, Broken)
            else ""
        )
        print(f"gmscreen: {clean(str(problem))}{mend}", file=sys.stderr)
        return 1
    except (OSError, UnicodeEncodeError) as error:
        if reader_has_gone(error):
            stop_printing()
            return 141
        print(f"gmscreen: {clean(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _importer() -> imports.Importer:
    from gmscreen.games.daggerheart.importing.rereading import as_tables
    from gmscreen.games.daggerheart.library.imported import is_edited, sealed

    return imports.Importer(as_tables, is_edited, sealed)


def _write_utf8() -> None:
    """Left alone, Python gives pipes and files the system's code page, which lacks most names."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")


def _quoted(args: argparse.Namespace) -> str:
    return quoted(clean(getattr(args, "campaign", None) or str(places.last_used())))


def _parser() -> tuple[argparse.ArgumentParser, set[str]]:
    parser = argparse.ArgumentParser(
        prog="gmscreen",
        usage="gmscreen [CAMPAIGN]\n       gmscreen COMMAND ...",
        description="A GM screen for the terminal.\nWith no command it opens CAMPAIGN, or else the last one used.",
        epilog=f"Campaigns: {places.data_folder()}\nConfig:    {config_path()}".replace("%", "%%"),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"gmscreen {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True, prog="gmscreen")

    def command(
        name: str, help: str, run: Callable[[argparse.Namespace], int], campaign: bool = True
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=help, description=help)
        sub.set_defaults(run=run, parser=sub)
        if campaign:
            sub.add_argument("campaign", metavar="CAMPAIGN", help=_CAMPAIGN, nargs="?" if name == "open" else None)
        return sub

    command("open", "open a campaign, even one named like a command", _open)
    command("setup", "start another campaign, by answering a few questions", lambda _: _screen(None), campaign=False)
    command("tutorial", "learn the screen by playing, in five minutes", _tutorial, campaign=False)
    demo = command("demo", "open a throwaway copy of the example campaign", _demo, campaign=False)
    new = command("new", "create a campaign and exit", _new)
    for sub in (demo, new):
        sub.add_argument("--game", choices=GAMES, default=DEFAULT_GAME, type=str.lower)
    demo.add_argument("--last-night", action="store_true", help="a campaign with a full Year behind it")
    new.add_argument("--boxes", type=int, choices=(4, 6), help="the Reckoning's length")
    new.add_argument("--year", type=int, metavar="TICKS", help="the Year's length")
    command("do", "run lines, or those on standard input", _do).add_argument(
        "lines", metavar="LINE", nargs="*", default=[]
    )
    command("status", "print the table's state", _status).add_argument("--json", action="store_true")
    command("list", "list the campaigns in your data folder", _list, campaign=False)
    restore = command("restore", "bring back the last good version, or an earlier one", _restore)
    restore.add_argument("version", metavar="VERSION", type=int, nargs="?", help="a number from --list")
    restore.add_argument("--list", action="store_true", help="list the versions, and change nothing")
    command("players", "show the players' side of the screen, live", _in_shell("players", "show"))
    serve = command("serve", "serve the players' phones and a TV on the local network", _in_shell("serve", "serve"))
    serve.add_argument("--host", default="", metavar="H", help="the address to listen at (this laptop's Wi-Fi)")
    serve.add_argument("--port", type=_whole(0, 65535), metavar="N", help="0 picks a free one (last time's)")
    export = command("export", "write the journal, a handout or sheets to print", _in_shell("export", "export"))
    export.add_argument("--players", action="store_true", help="only what the players know: a recap and a handout")
    export.add_argument("--json", action="store_true", help="the moves, for a program to read")
    export.add_argument("--keepsake", action="store_true", help="the players' story, account and map, as HTML to print")
    export.add_argument("--sheets", action="store_true", help="the GM's reference and a blank sheet, as HTML to print")
    export.add_argument("--characters", action="store_true", help="each PC's sheet and cards, as HTML to print")
    export.add_argument(
        "-o", "--output", metavar="FILE", help="a file to write, in place of standard output; .html is a page to print"
    )
    import_ = command("import", "import adversaries and environments", _in_shell("bestiary", "import_"), campaign=False)
    import_.add_argument("paths", metavar="PATH", nargs="+", help="files, folders, or patterns such as *.yaml")
    import_.add_argument("--replace", action="store_true", help="replace even blocks that you have edited")
    bestiary = command("bestiary", "list the adversaries available", _in_shell("bestiary", "listing"), campaign=False)
    bestiary.add_argument("--json", action="store_true")
    simulate = command("simulate", "playtest a game with bots", _in_shell("simulate", "simulate"), campaign=False)
    simulate.add_argument("game", choices=("hawthorn",), type=str.lower)
    simulate.add_argument("--games", type=_whole(1, 1_000_000), default=100, metavar="N", help="how many to play (100)")
    simulate.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same games")
    simulate.add_argument("--players", type=int, choices=(2, 3, 4), default=2)
    simulate.add_argument(
        "--cards",
        metavar="FILE",
        action="append",
        default=[],
        help="changes to cards and values, to compare with the starter set",
    )
    simulate.add_argument(
        "--bots",
        choices=("hard", "easy", "both"),
        default="hard",
        type=str.lower,
        help="who plays (hard); both pits one against the other",
    )
    simulate.add_argument("--json", action="store_true")
    return parser, set(commands.choices)


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return read


def _in_shell(module: str, function: str) -> Callable[[argparse.Namespace], int]:
    def run(args: argparse.Namespace) -> int:
        return int(getattr(import_module(f"{__name__}.{module}"), function)(args))

    return run


def _open(args: argparse.Namespace) -> int:
    path = places.campaign_path(args.campaign) if args.campaign else places.last_used()
    try:
        table = Table.open(existing(str(path))) if path else None
    except Broken as broken:
        if path is None or not _offer_restore(path, broken):
            raise
        table = Table.open(path)
    if path:
        places.remember(path)
    return _screen(table)


def _offer_restore(path: Path, broken: Broken) -> bool:
    with closing(store_at(path)) as store:
        if not (at_a_terminal() and restoring.worth_listing(store)):
            return False
        step = restoring.chosen(store, None)
        print(f"{clean(str(broken))}\nThe last good version is from {restoring.describe(step)}.")
        print("Set the damaged file aside and bring that back? [y/N] ", end="", flush=True)
        if not sys.stdin.readline().strip().lower().startswith("y"):
            return False
        with store.locked():
            print(restoring.restore(store, step))
        return True


def _screen(table: Table | None) -> int:
    need_a_terminal()
    load_textual()
    from gmscreen.cli.launch import open_screen

    return open_screen(table)


def _tutorial(_: argparse.Namespace) -> int:
    need_a_terminal()
    load_textual()
    from gmscreen.cli.launch import open_tutorial

    status = open_tutorial()
    if places.campaign_path("tutorial").exists():
        print("Your own campaign named “tutorial” is untouched. To open it: gmscreen open tutorial", file=sys.stderr)
    return status


def _demo(args: argparse.Namespace) -> int:
    from gmscreen.cli.throwaway import demo

    if args.last_night and args.game != DEFAULT_GAME:
        raise Unusable(f"Only {GAMES[DEFAULT_GAME]} has a last night. Leave out --game, or --last-night.")
    with demo(args.game, args.last_night) as table:
        return _screen(table)


def _new(args: argparse.Namespace) -> int:
    path, game = places.campaign_path(args.campaign), game_named(args.game)
    campaign = game.state(clean(path.stem if places.is_path(args.campaign) else args.campaign))
    for option in ("boxes", "year"):
        if (value := getattr(args, option)) is None:
            continue
        if option not in game.new_options:
            args.parser.error(f"{GAMES[game.id]} has no --{option}")
        try:
            campaign = play(game, campaign, f"{game.new_options[option]} {value}").campaign
        except Refused as refusal:
            args.parser.error(f"--{option}: {refusal}")
    Table.create(path, game, campaign).close()
    if not places.is_path(args.campaign):
        places.remember(path)
    print(f"Created {clean(str(path))}")
    return 0


def _do(args: argparse.Namespace) -> int:
    with closing(Table.open(existing(args.campaign))) as table:
        _print_notices(table)
        for line in args.lines or _piped_lines():
            if line.strip() and not line.lstrip().startswith("#"):
                _do_line(table, line)
    return 0


def _piped_lines() -> Iterator[str]:
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="surrogateescape", closefd=False) as lines:
        yield from lines


def _do_line(table: Table, line: str) -> None:
    try:
        if re.search("[\udc80-\udcff]", line):
            raise Refused("It is not UTF-8 text. Save the script as UTF-8.")
        played = table.run(line)
    except Refused as refusal:
        way_past = " To override that, add: anyway." * overridable(refusal)
        # The screen has a key for each of these.
        for offer in refusal.offers if isinstance(refusal, RefusedWith) else ():
            way_past += f" ({offer.label}: {offer.line})"
        raise Refused(f"“{line.strip()[:80]}” is refused. {refusal}{way_past}") from refusal
    _print_notices(table)
    if table.store.unsaved:
        raise Unusable(f"“{line.strip()[:80]}” was not saved: {table.store.unsaved}.")
    summed_up = any(event.sums_up for event in played.events)
    for event in played.events:
        if not (summed_up and event.folded):
            print(event.text)
    # A page that tells the move itself would only repeat those lines.
    if played.card and played.card.title and not (played.card.page and played.card.alone):
        print(played.card.title, *map(plain, played.card.body), sep="\n")
    sys.stdout.flush()


def _print_notices(table: Table) -> None:
    for notice in table.take_notices():
        print(f"gmscreen: {notice}", file=sys.stderr)


def _status(args: argparse.Namespace) -> int:
    from gmscreen.storage import copies

    with closing(Table.open(existing(args.campaign))) as table:
        table.store.notices += map(clean, copies.mentions(table.store.path, table.store.version.header.id))
        _print_notices(table)
        game, (campaign, content, *_) = table.game, table.context
    if args.json:
        print(json.dumps(table.status(), indent=2))
    else:
        print(f"{campaign.name}, {game.place(campaign).words}", *game.status_lines(campaign, content), sep="\n")
    return 0


def _list(args: argparse.Namespace) -> int:
    paths = places.campaigns()
    for path in paths:
        store = store_at(path)
        try:
            store.peek()
            game = game_named(store.version.header.game)
            about = f"{store.version.campaign.name}: {GAMES[game.id]}, {game.place(store.version.campaign).words}"
            for notice in misspelt(store):
                print(f"gmscreen: {notice}", file=sys.stderr)
        except Unusable as problem:
            about = clean(str(problem))
        print(f"{clean(path.stem):<24} {about}")
    if not paths:
        print(f"No campaign yet in {places.data_folder()}. Run gmscreen to start one.", file=sys.stderr)
    return 0


def _restore(args: argparse.Namespace) -> int:
    with closing(store_at(places.campaign_path(args.campaign))) as store:
        step = restoring.chosen(store, args.version)
        if args.list:
            for kept in restoring.worth_listing(store):
                print(f"{kept.number:>6}  {restoring.describe(kept)}{'  (session start)' * kept.opens_session}")
            return 0
        with store.locked():
            if args.version is None and store.is_sound():
                print(f"{store.path.name} is sound, so nothing changed. For an earlier version, see --list.")
            else:
                print(restoring.restore(store, step))
        for notice in [*store.notices, *misspelt(store)]:
            print(f"gmscreen: {notice}", file=sys.stderr)
    return 0
