"""Keys, themes and plain drawing from the config file."""

import re
from pathlib import Path

import pytest

from gmscreen.config import config_path, read_config
from gmscreen.controller import Controller
from gmscreen.engine.cards import Key
from gmscreen.engine.text import plain
from gmscreen.table import Table

from helpers import new_table, press

EXAMPLE = re.search("```toml\n(.*?)```", (Path(__file__).parents[2] / "docs/reference.md").read_text("utf-8"), re.S)[1]


def configure(text):
    config_path().parent.mkdir(parents=True)
    config_path().write_bytes(text.encode())


def controller_with(path, text, *lines):
    configure(text)
    return Controller(new_table(path, "pc add Wren", "learn wren salt", *lines))


def heard(controller):
    return " ".join(event.text for event in controller.notice)


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n").replace("light", "Light")])
def test_the_example_in_the_docs(path, saved):
    controller = controller_with(path, saved(EXAMPLE))
    assert (heard(controller), read_config().settings.theme) == ("", "light")
    press(controller, "f++Csalt dice=4/9⏎")
    assert controller.table.campaign.fear == 3
    assert {offer.key: offer.line for offer in controller.offers}["g"] == "bargain …"
    press(controller, "x")
    assert controller.table.campaign.reckoning.marks == ("fend", "fend")
    controller.press("f1")
    controller.press("a")
    assert " C charm " in plain([span for line in controller.page.body for span in line])


def test_the_gms_key_wins_but_not_over_another_of_theirs(path):
    controller = controller_with(path, '[keys]\ngain-fear = "m"\nunmark = "N"\nscene = "N"')
    assert "unmark and scene clash on “N”" in heard(controller)
    assert "set mark under [keys]" in heard(controller)
    press(controller, "mmN")
    assert (controller.table.campaign.fear, controller.table.campaign.scene) == (3, 1)


def test_a_usual_key_gives_way_to_the_gms_own_and_says_so_once(path):
    configure('[keys]\ngain-fear = "~"')
    new_table(path).close()
    said = []
    for _ in range(2):
        table = Table.open(path)
        table.keys.append(Key("~", "calm", "calm down", "fear 0", hint=True))
        controller = Controller(table)
        said.append(heard(controller))
        press(controller, "~?k")
        assert "calm\N{NO-BREAK SPACE}unbound" in plain(controller.page.body[-1])
        table.close()
    assert "“~”, so “calm down” has no key" in said[0]
    assert (said[1], table.campaign.fear) == ("", 2)


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n").replace("[cards", "[Cards")])
def test_the_releases_config_is_rewritten_once(path, saved):
    old = saved((Path(__file__).parents[1] / "frozen/77701f2/config.toml").read_text("utf-8"))
    controller = controller_with(path, old, "rest long")
    assert [offer.line for offer in controller.offers if offer.key == "W"] == ["downtime wren tend"]
    new = config_path().read_bytes()
    assert new.decode().startswith(old.lstrip("\ufeff"))
    assert read_config().settings.cards["recover:tend-wounds"] == "W"
    Controller(controller.table)
    (copy,) = config_path().parent.glob("config.toml.*")
    assert (copy.read_bytes(), config_path().read_bytes()) == (old.encode(), new)


def test_a_read_only_config_means_the_same(path):
    configure('[cards]\nstress = "f5"')
    config_path().chmod(0o444)
    controller = Controller(new_table(path, "pc add Wren", "rest long"))
    assert [offer.line for offer in controller.offers if offer.key == "f5"] == ["downtime wren unwind"]
    assert list(config_path().parent.iterdir()) == [config_path()]


def test_an_offer_follows_the_key_that_it_repeats(path):
    controller = controller_with(path, '[keys]\nworse = "V"', "mark ken 6")
    press(controller, "o5")
    assert [(offer.key, offer.line) for offer in controller.offers] == [("V", "worse"), ("Q", "table woe-ken")]


SEATED = ["hero add Wren seelie", "hero add Mab unseelie"]
SEARCHING = ["pc add Ash", "enter", "seek start ash unfamiliar"]


@pytest.mark.parametrize(
    ("game", "lines", "label", "line"),
    [
        ("salt-and-thorn", ["pc add Wren", "rest long"], "Stress", "downtime wren unwind"),
        ("salt-and-thorn", ["pc add Wren", "set dice players", "rest short"], "wounds", "recover wren tend wren …"),
        ("changeling", ["pc add Ash", "extended start 5 9"], "called result", "extended roll got=…"),
        ("fates-harvest", SEARCHING, "roll with…", "seek roll …"),
        ("fates-harvest", SEARCHING, "path", "path off"),
        ("hawthorn", SEATED, "choose an opening hand's mix", "hero mix …"),
    ],
)
def test_a_cards_earlier_label_still_names_its_key(path, game, lines, label, line):
    configure(f'[cards]\n"{label}" = "f5"')
    controller = Controller(new_table(path, *lines, game=game))
    assert [offer.line for offer in controller.offers if offer.key == "f5"] == [line]


def test_an_offer_gives_way_to_the_gms_choice(path):
    configure('[cards]\n"opening hand" = "C"')
    controller = Controller(new_table(path, *SEATED, game="hawthorn"))
    assert [offer.line for offer in controller.offers if offer.key == "C"] == ["hero mix …"]
    controller.poll()
    assert "“change a hero's card” has no key" in heard(controller)


def test_two_offers_of_one_line_can_share_a_key(path):
    controller = controller_with(path, '[cards]\n"spring never-thank-them" = "x"', "taboo never-thank-them wren held")
    press(controller, "tnever-thank⏎x")
    assert not controller.table.campaign.held


def test_a_clash_on_a_card_leaves_the_card_as_it_was(path):
    controller = controller_with(path, '[cards]\nbargain = "x"\nextra-box = "x"', "charm wren salt dice=4/9")
    assert {offer.key: offer.line for offer in controller.offers}["m"] == "settle cost=box"
    controller.poll()
    assert "clashes on this card" in heard(controller)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('theme = "pink"', "theme is 'pink', but must be almanac, high-contrast or light"),
        ("colour = 1", "colour is no setting"),
        ('[keys]\ncharms = "C"', "this game has no keys.charms"),
        ('[keys]\ncharm = "ctrl+m"', "keys.charm is “ctrl+m”"),
        ("theme =", "cannot be read, so the defaults hold"),
    ],
)
def test_a_mistake_is_named_and_play_goes_on(path, text, words):
    controller = controller_with(path, text)
    assert words in heard(controller)
    press(controller, "f")
    assert controller.table.campaign.fear == 2


def test_hints_follow_and_ascii_is_only_ascii(terminal):
    configure('ascii = true\n[keys]\nuse = "+"\nmark = "N"')
    screen = terminal("demo").shows("+ feature", "N mark", "+- The Reckoning")
    screen.type("c").shows("to succeed").type("⏎").shows("discard").type("⎋b2").shows("corpse-road")
    screen.type("q\x10").shows("What now?").type("⎋").until(lambda: "What now?" not in screen.text)
    assert screen.type("?").shows("Select a PC").output.isascii()


def test_no_color_sends_no_colour(terminal):
    output = terminal("demo", env={"NO_COLOR": "1"}).shows("Redcap", "help").output
    assert b"\x1b[1;7" in output or b"\x1b[7" in output
    assert not re.search(rb"[\[;][34]8;[25];", output)
