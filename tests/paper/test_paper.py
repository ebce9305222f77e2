"""The pages to print: what they hold, what they keep back, and how they fall on paper."""

import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from gmscreen.games import GAMES
from gmscreen.games.daggerheart.library.library import homebrew_folder
from gmscreen.games.salt_and_thorn.library import built_in

from helpers import command, new_table

MARKUP = "</title></style><script>alert(1)</script><img src=x> &amp; <!--"
FRAME = re.compile(r"\b(charm|taboo|reckoning|wish|woe|ward|hedge|wheel|hinge|goodman|cursed|bargain|fend)", re.I)
PLANTED = (
    "pc add Wren",
    "pc add Odo",
    "note ZZnote",
    "learn wren salt-at-the-back from=Mab price=ZZprice due=midsummer",
    "know spill-the-salt learned",
    "know lone-magpie telegraphed",
    "taboo mirror odo",
    "taboo never-thank-them wren held",
    "countdown add standard 9 ZZclock hidden",
    "improvise ZZbeast tier=1 hp=4",
    "scene ZZscene",
    "tell ZZundone",
    "undo",
)
LONGEST = ("set massive-damage on", "set wish-projects on", "set bargain-box boxcars", "set boxes 4", "set year 99")
OWN_TABOO = f"""
[taboos.count-the-stones]
name = "Count the Stones"
type = "ken"
trigger = "{MARKUP}"
fires = "Nothing good."
aversion = "Lose count."
telegraph = "No two shepherds agree."
"""


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.source, self.text, self.tags, self.attributes = source, "", set(), set()
        self.feed(source)

    def handle_starttag(self, name, attributes):
        self.tags.add(name)
        self.attributes.update(key for key, _ in attributes)

    def handle_data(self, data):
        self.text += data

    def is_inert(self):
        active = self.tags & {"script", "img", "link"} or self.attributes & {"src", "href"}
        return not active and not re.search(r"url\(|@import", self.source)


def exported(path, *flags, name="page.html"):
    done = command("export", path, *flags, "-o", path.with_name(name))
    assert done.returncode == 0, done.stderr
    return Page(path.with_name(name).read_text("utf-8"))


def named(path, name):
    path.write_text(path.read_text("utf-8").replace('"Bramblewick"', f'"{name}"', 1), "utf-8")


def test_the_handout_holds_what_is_known_and_no_secret(path):
    new_table(path, *PLANTED).close()
    page, charm = exported(path, "--players"), built_in().charms["salt-at-the-back"]
    known = [charm.belief, charm.observance[1:], f"Fair face (Wren) {charm.fair.text}", charm.great.text]
    known += ["Wren and Odo joined the party.", built_in().taboos["spill-the-salt"].aversion]
    assert [each for each in known if each not in page.text] == []
    secrets = ["zz", "magpie", "mirror", "never thank", charm.foul.text.lower(), "reference", "ledger"]
    assert [each for each in secrets if each in page.source.lower()] == []
    journal = exported(path).text
    assert [each for each in ("ZZnote", "ZZprice", "(undone)", "not for the players") if each not in journal] == []


@pytest.mark.parametrize("flags", [["--players"], ["--sheets"], []])
def test_text_stays_text(path, flags):
    homebrew_folder().mkdir(parents=True)
    (homebrew_folder() / "own.toml").write_text(OWN_TABOO, "utf-8")
    lines = (f'pc add "{MARKUP[:24]}"', f"tell {MARKUP}", f"note {MARKUP}", "know count-the-stones learned")
    new_table(path, *lines).close()
    named(path, MARKUP)
    page = exported(path, *flags)
    assert page.is_inert() and page.text.count(MARKUP) >= 4


def test_only_the_name_of_a_page_gives_a_page(path):
    new_table(path, "pc add Wren", "learn wren salt", "know spill learned").close()
    charm, taboo = built_in().charms["salt-at-the-back"], built_in().taboos["spill-the-salt"]
    markdown = f"""# Bramblewick: the story so far

## Session 1

### Scene 1

Wren joined the party. Wren learned the Fair face of Salt at the Back. The party learned a taboo: Spill the Salt.

## Known charms

### Salt at the Back (Fend)

- **They say:** {charm.belief}
- **Needs:** Salt tossed past the left shoulder.
- **Fair face (Wren):** {charm.fair.text}
- **With a Fend Wish:** {charm.great.text}

## Learned taboos

### Spill the Salt (Fend)

- **Broken by:** {taboo.trigger}
- **They say:** {taboo.story}
- **Averted:** {taboo.aversion}
"""
    for name in ("a.md", "html", "a.html.md", "a.xhtml"):
        assert exported(path, "--players", name=name).source == markdown
    for name in ("a.htm", "b.HTML"):
        assert exported(path, "--players", name=name).source.startswith("<!DOCTYPE html>")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_prints_its_recap_and_only_some_have_sheets(path, game):
    new_table(path, *["pc add Wren"] * (game != "hawthorn"), game=game).close()
    page, sheets = exported(path, "--players"), command("export", path, "--sheets")
    assert page.is_inert() and ("Nothing is in the journal" if game == "hawthorn" else "Wren") in page.text
    if game in ("salt-and-thorn", "daggerheart"):
        assert sheets.stdout == exported(path, "--sheets").source and Page(sheets.stdout).is_inert()
        assert [bool(FRAME.search(each)) for each in (page.source, sheets.stdout)] == [game != "daggerheart"] * 2
    else:
        assert (sheets.returncode, sheets.stdout, "has no sheets to print" in sheets.stderr) == (1, "", True)


def test_the_sheets_are_never_the_players(path):
    new_table(path).close()
    done = command("export", path, "--sheets", "--players", "-o", path.with_name("page.html"))
    assert (done.returncode, "one at a time" in done.stderr, path.with_name("page.html").exists()) == (1, True, False)


def test_the_sheets_follow_the_campaign(path):
    new_table(path, "set boxes 4", "set year 6", "set bargain-box boxcars").close()
    page = exported(path, "--sheets")
    wanted = [words for each in built_in().taboos.values() for words in (each.trigger, each.fires, each.aversion)]
    wanted += ["The Reckoning: 4 boxes", "Only boxcars mark", "Midsummerat 4", "Lammasat 3", "Candlemasnot reached"]
    assert [each for each in wanted if each not in page.text] == []
    assert set(re.findall(r'"boxes wide">(.*?)</span>', page.source)) == {"<i></i>" * 4}
    assert page.source.count('class="bead') == 7 and "Your own taboos" not in page.text


def test_a_launch_loads_no_paper():
    program = """
import sys, gmscreen.cli.launch, gmscreen.widgets.salt_and_thorn, gmscreen.games.salt_and_thorn.game
print(*(name for name in sys.modules if "paper" in name and "engine" not in name))
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout.split() == []


def pages_on_a4_and_letter(browser, source, style=""):
    page = browser.new_page()
    page.set_content(source)
    page.add_style_tag(content=f'body {{ font-family: "DejaVu Serif", serif }} {style}')
    counts = [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=size))) for size in ("A4", "Letter")]
    page.close()
    return counts


@pytest.mark.parametrize(
    ("game", "lines"), [("salt-and-thorn", ()), ("salt-and-thorn", LONGEST), ("daggerheart", LONGEST[:1])]
)
def test_the_sheets_are_two_pages_in_the_widest_font(browser, path, game, lines):
    new_table(path, *lines, game=game).close()
    named(path, "The very long tale of Bramblewick " * 2)
    assert pages_on_a4_and_letter(browser, exported(path, "--sheets").source) == [2, 2]


def test_a_card_moves_whole_to_the_next_page(browser, path):
    new_table(path, "pc add Wren", *(f"learn wren {id_}" for id_ in list(built_in().charms)[:6])).close()
    source = exported(path, "--players").source
    assert pages_on_a4_and_letter(browser, source) == [2, 2]
    # Three rows this tall would take two pages if they could be split.
    assert pages_on_a4_and_letter(browser, source, ".cards article { min-height: 140mm }") == [4, 4]
