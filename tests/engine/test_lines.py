"""How a line is read."""

import pytest

from gmscreen.engine.kinds import Context
from gmscreen.engine.parsing import LONGEST_LINE, parse, tokens_of

from helpers import Evening


def start(*lines):
    return Evening("pc add Wren thresholds=7/14 armor=3", "learn wren salt-at-the-back", "add redcap", *lines)


def read(evening, line):
    game = evening.game
    return parse(game.commands, line, Context(evening.campaign, game.content(evening.campaign), {}))[1]


def test_case_and_spaces_do_not_matter():
    loud = start("  CHARM   Wren\tSALT  at THE back DC=14  Trait=INSTINCT FORCED Dice=9/4/1 ", "Settle", "SET Boxes 4")
    quiet = start("charm wren salt-at-the-back dc=14 trait=instinct forced dice=9/4/1", "settle", "set boxes 4")
    assert loud.campaign == quiet.campaign


@pytest.mark.parametrize(
    "name", ["witchs-ladder", "Witch's Ladder", "witch’s ladder", "the witch's ladder", "wi lad", "w-l", "ladder"]
)
def test_ways_to_name_a_thing(name):
    assert read(start(), f"learn wren {name}")["charm"] == "witchs-ladder"


def test_only_the_starts_of_words_name_a_thing():
    evening = start("add trooping-gentry")
    assert read(evening, "use red cap wants")["feature"] == "cap-wants-dyeing"
    assert read(evening, "use troop gent old-road")["feature"] == "old-road-runs-through"
    assert "No charm matches" in evening.refuses("learn wren adder")


def test_an_apostrophe_is_no_quote():
    args = read(start("pc add O'Neil"), "learn o'neil witch's ladder from=D’Arcy price=a night's errand")
    assert args == {"pc": "oneil", "charm": "witchs-ladder", "from_": "D’Arcy", "price": "a night's errand"}


def test_an_exact_id_wins():
    evening = start("pc add Wrenna", "pc add A. A. Milne", "pc add Milne", "pc add A", "add wisp", "add redcap")
    assert [read(evening, f"hope {id_} 1")["pc"] for id_ in evening.status["party"]] == list(evening.status["party"])
    assert read(evening, "damage redcap 2") == {"who": ("redcap",), "amount": (2, False, False)}
    assert read(evening, "use wisp every a")["pc"] == ("a",)


def test_a_pcs_own_charms_come_first():
    evening = start("learn wren witchs-ladder")
    assert read(evening, "charm wren s")["charm"] == "salt-at-the-back"
    assert read(evening, "charm wren witch")["charm"] == "witchs-ladder"
    assert read(evening, "charm wren witch-bottle")["charm"] == "witch-bottle"


@pytest.mark.parametrize(
    ("line", "ways"),
    [
        ("mark b", ["blight", "boon", "bind"]),
        ("learn wren witch", ["witch-bottle", "witchs-ladder"]),
        ("taboo never wren", ["never-thank-them", "never-eat-their-food"]),
        ("hope s 3", ["sam", "sal"]),
        ("taboo lone mag", ["“lone-magpie”", "“lone-magpie maggie”"]),
        ("condition old t cursed", ["“old-tom t-cursed”", "“old-tom cursed”"]),
        ("pc add Odo class=war", ["warlock", "warrior"]),
    ],
)
def test_a_line_with_several_readings_is_refused_naming_them(line, ways):
    evening = start("pc add Sam", "pc add Sal", "pc add Maggie", "pc add Old Tom")
    refusal = evening.refuses(line)
    assert all(way in refusal for way in ways)


@pytest.mark.parametrize("line", ["hp 2 1", "attack redcap 2", "roll wren on=2", "dismiss redcap 2", "hope wren 2 3"])
def test_a_bare_number_is_never_part_of_a_name(line):
    refusal = start("pc add Wren 2", "add redcap").refuses(line)
    assert "2 is no" in refusal or "does not fit" in refusal


@pytest.mark.parametrize("value", ['"Old  Nan"', "“Old Nan”", "Old Nan"])
def test_an_options_value_may_hold_spaces(value):
    assert read(start(), f"learn wren hag from={value} face=foul")["from_"] == "Old Nan"


def test_an_unquoted_value_stops_at_what_the_line_can_use():
    evening = start()
    assert read(evening, "charm wren salt npc=Old Tom +2 adv") == {
        "pc": "wren",
        "charm": "salt-at-the-back",
        "npc": "Old Tom",
        "bonus": 2,
        "adv": True,
    }
    assert "one of the two" in evening.refuses("taboo mirror npc=Tom wren")
    assert read(evening, 'taboo mirror npc="Tom held Wren"')["npc"] == "Tom held Wren"


@pytest.mark.parametrize("text", ["Her  TRUE name", 'a "fair" day', "7 years, anyway", "x=y [/] +2", "李's adv"])
def test_free_text_runs_to_the_end_as_typed(text):
    evening = start()
    assert read(evening, f"bargain {text}")["price"] == text
    assert read(evening, f"learn wren hag from=Nan price={text}")["price"] == text


def test_a_price_with_quotes_in_it_stays_one_value_in_an_offered_line():
    [offer] = start('learn wren hag price=a "fair deal" today').played.card.offers
    assert "price=\"a 'fair deal' today\"" in [token.text for token in tokens_of(offer.line)]


NAMES = {
    "Held": "held",
    "Armor": "armor",
    "Adv": "adv",
    "Anyway": "anyway",
    "Party": "party",
    "Salt": "salt",
    '"The Fox"': "fox",
    "A": "a",
    "The": "the",
    "A. A. Milne": "a-milne",
    "Wren 2": "wren-2",
    "O'Neil": "oneil",
    "李": "李",
    "Οδυσσέας": "οδυσσέας",
    "[b]Bo[/b]": "bbob",
    "Redcap": "redcap",
}


@pytest.mark.parametrize(("name", "id_"), NAMES.items())
def test_an_awkward_name_works_in_every_place(name, id_):
    evening = Evening("pc add Wren", f"pc add {name} evasion=10 thresholds=7/14 armor=3", "add redcap", "add hag")
    redcap = next(iter(evening.status["foes"]))
    evening(f"learn {id_} salt", f"charm {id_} salt adv dice=9/4/1", "settle", f"roll {id_} adv", "discard")
    evening(f"crit valor {id_}", f"stress {id_} 2", f"damage {id_} 9 armor", f"hp {id_} +1", f"hope {id_} +1 anyway")
    assert " hits " in evening(f"attack {redcap} {id_} adv dice=1/15/1")
    evening(f"taboo break-a-mirror {id_}", f"lift {id_} cursed", f"taboo course-the-hare {id_} held", "spring hare")
    evening(f"condition {id_} hidden", f"use hag ill-wishing {id_}")
    party = evening.status["party"]
    assert party["wren"] == Evening("pc add Wren").status["party"]["wren"]
    hero = party[id_]
    assert (hero["hope"], hero["stress_marked"], hero["hp_marked"], hero["armor_marked"]) == (5, 2, 4, 1)
    assert (hero["name"], hero["conditions"]) == (name.strip('"'), ["hidden", "cursed"])


def test_a_flag_stays_a_flag_where_no_name_is_called_for():
    evening = start("pc add Held", "pc add Disa", "pc add Maggie")
    assert read(evening, "taboo cry-witch held") == {"taboo": "cry-witch", "held": True}
    assert read(evening, "taboo cry-witch held held") == {"taboo": "cry-witch", "pc": "held", "held": True}
    assert read(evening, "taboo break-a-mirror held wren") == {"taboo": "break-a-mirror", "pc": "wren", "held": True}
    assert read(evening, "attack redcap dis") == {"foe": "redcap", "dis": True}
    assert read(evening, "damage mag 5") == {"who": ("maggie",), "amount": (5, False, False)}


def test_a_target_may_be_several_words_or_several_pcs():
    evening = start("pc add Old Tom")
    assert read(evening, "attack redcap old tom +1")["pc"] == ("old-tom",)
    assert read(evening, "attack redcap wren, old tom")["pc"] == ("wren", "old-tom")
    assert "No PC matches" in evening.refuses("roll wren help=,")


def test_a_start_in_capitals_matches_in_any_script():
    assert read(start("pc add Οδυσσέας"), "hope ΟΔΥΣ 3")["pc"] == "οδυσσέας"


def test_pcs_and_adversaries_share_their_ids():
    evening = Evening("pc add Redcap", "add redcap 2", "add wisp")
    assert list(evening.status["foes"]) == ["redcap-2", "redcap-3", "wisp"]
    assert "already" in evening.refuses("pc add The Wisp")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("", "empty"),
        ("mrak ken", "mark"),
        ("hinge", "hinge begin"),
        ("set colour red", "set dice"),
        ("set boxes 5", "6 boxes or 4"),
        ("mark", "fend"),
        ("mark ken 0", "1 to 99"),
        ("fear lots", "+1"),
        ("fear " + "9" * 500, "+1"),
        ("roll wren dc=", "Difficulty"),
        ("roll wren dc=12 dc=13", "twice"),
        ("roll wren luck=3", "dc="),
        ("roll wren dice=9/x", "dice=9/4"),
        ("roll wren said=17", "17h"),
        ("pc add ???", "letter"),
        ("pc add 42", "letter"),
        ("pc add " + "x" * 61, "60"),
        ("pc add Odo class=" + "x" * 61, "60"),
        ("pc add Odo thresholds=14/7", "7/14"),
        ("pc add Odo level=11", "1 to 10"),
        ("add wisp 100", "at most 100"),
        ("roll wren " + "+1 " * 200, "at most"),
        ("x" * (LONGEST_LINE + 1), "at most"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_says_what_would_work(line, why):
    assert why in start().refuses(line)


def test_control_characters_never_reach_a_name():
    assert Evening("pc add Wr\x1ben\x07").status["party"]["wren"]["name"] == "Wren"


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("pc add Odo class=bard level=2 agility=-1 evasion=9 thresholds=7/14 armor=3", "Odo joins"),
        ("fear 5", "Fear is 5"),
        ("year -1", "11 left"),
        ("hope wren +1", "gains 1 Hope"),
        ("stress redcap 2", "2 of 3"),
        ("hp wren 2", "2 of 6"),
        ("mark ken 2; unmark", "1 of 6"),
        ("crit codex wren", "Marks Ken"),
        (
            "learn wren hag-stone face=foul from=Nan price=a tooth",
            "Foul face of Hag Stone from Nan. The price: a tooth",
        ),
        ("charm wren salt dc=9 trait=finesse face=fair +2 adv dis forced on=redcap dice=9/4/3", "12 against 9"),
        ("mark fend 6; charm wren salt waive anyway said=17h", "17 against 12"),
        ("roll wren dc=10 trait=agility domain=bone reaction -1 adv dice=9/4/3", "15 against 10"),
        ("charm wren salt dice=2/1; bargain her name; settle cost=demand", "demand more"),
        ("mark fend 6; charm wren salt dice=1/2; sweeten anyway; discard", "discarded"),
        ("condition wren cursed; roll wren said=17h; sour", "with Fear"),
        ("charm wren salt dice=1/2; settle tutelage=cursed", "Wren is Cursed"),
        ("mark fend 6; hope wren 3; unleash wren salt on=redcap", "unleashes"),
        ("mark ken 6; woe ken; worse", "11 left"),
        ("taboo mirror npc=Tom held; spring mirror", "Tom is Cursed"),
        ("taboo mirror wren held; avert mirror", "averted"),
        ("taboo mirror averted", "averted"),
        ("hinge begin Hallowe’en; hinge end", "Hallowe'en is over"),
        ("condition redcap On Fire; lift redcap fire", "On Fire"),
        ("add wisp 3", "×3"),
        ("damage redcap 14 mag direct", "14 damage, Major, 2 HP marked"),
        ("use redcap cap wants", "spends 1 Fear"),
        ("attack redcap dice=15/6", "17 to hit, 9 physical"),
        ("ward redcap", "meets its Ward"),
        ("dismiss redcap", "leaves"),
        ("night", "night passes"),
        ("scene", "Scene 2"),
        ("session", "Session 2"),
        ("set sheets players", "players"),
    ],
)
def test_each_form_of_line(lines, said):
    assert said in start()(*lines.split("; "))
