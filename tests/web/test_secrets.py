"""No secret is in any byte that a phone or the TV is sent, whatever is played and whatever they ask."""

import json
import re
import shutil
from contextlib import closing, suppress
from pathlib import Path

import pytest

from gmscreen.engine.move import Refused
from gmscreen.games.daggerheart.picks import TRAITS
from gmscreen.table import Table

import seated
from helpers import new_table
from monkey import LONGER, NAMES, SEEDS, Monkey
from seated import Phone, room_at

PARTY = [f"pc add {name} evasion=5 thresholds=7/14 armor=2" for name in ("Wren", "Odo", "Tam")]
CORE = (
    "note ZZnote",
    "secret add ZZsecret",
    "npc add ZZperson",
    "scene ZZscene",
    "countdown add standard 9 ZZclock hidden",
    "improvise ZZbeast tier=1 hp=9",
    "condition wren restrained from=ZZsource",
    "encounter prepare ZZambush",
    "wrap ZZstopped",
)
FRAME = (
    "learn wren salt-at-the-back",
    "learn odo hag-stone",
    "teind from=bramblewick ZZteind",
    "debt add by=tam ZZtams",
    "debt add by=Miller ZZmillers",
    "debt add ZZpartys",
    "know lone-magpie telegraphed",
    "taboo never-thank-them wren held",
)
OGRES = (
    "improvise Ogre tier=1 hp=12 difficulty=77 thresholds=771/772",
    "add ogre",
    "foe reveal ogre-2",
    "countdown add manual 9 ZZclock hidden",
)
"""The players know of the second alone."""
PLANTED = {"salt-and-thorn": (*PARTY, *CORE, *FRAME, *OGRES), "daggerheart": (*PARTY, *CORE, *OGRES)}


def guests_at(room):
    return [Phone(room, "wren"), Phone(room, "odo"), Phone(room), Phone(room, key=room.access.kept.tv_key)]


def an_answer(monkey, asked, dice):
    pastime = monkey.choice(["tend", "unwind", "repair", "prepare", "project"])
    return {
        "blow": {"do": "take", "armor": monkey.random() < 0.3, "hp": monkey.choice([None, None, 1])},
        "reaction": {"do": "react", "dice": dice},
        "roll": {"do": "said", "dice": dice},
        "hit": {"do": "send damage", "plus": monkey.choice([None, "2d6+3"])},
        "downtime": {"do": "downtime", "pastime": pastime, "project": pastime == "project" and "zzclock"},
        "death": {"do": "death", "choice": "risk", "split": True, "dice": [9, 2]},
        "split": {"do": "split", "stress": monkey.randint(0, 3)},
    }[asked["kind"]]


def an_action(monkey, phone):
    """Most often one that reads, and that answers what is asked."""
    me = phone.me or {}
    asked, dice = me.get("waiting"), monkey.choice([None, [monkey.randint(1, 12), monkey.randint(1, 12)]])
    if asked and monkey.random() < 0.7:
        return an_answer(monkey, asked, dice) | {"ask": me["ask"]}
    if me.get("temptation"):
        return monkey.choice([{"do": "send bargain", "price": monkey.choice(NAMES)}, {"do": "sweeten"}])
    charm = monkey.choice([*(each["id"] for each in me.get("charms", ())), "iron-over-the-door", "zz"])
    seen = [each["id"] for each in me.get("turn", {}).get("targets", ()) if each["foe"]]
    on = monkey.choice([*seen, *seen, "zzbeast", "ogre-2"])
    return monkey.choice(
        [
            {"do": monkey.choice(["hope", "stress", "hp", "armor"]), "count": monkey.choice(["+1", "-1"])},
            {"do": "send", "trait": monkey.choice(TRAITS), "dice": dice, "reaction": monkey.random() < 0.2},
            {"do": "send", "charm": charm, "face": monkey.choice(["fair", "foul"]), "waive": monkey.random() < 0.2},
            *[{"do": "send", "weapon": "unarmed", "on": on, "bonus": "+9"}] * 3,
            {"do": "send unleash", "charm": charm, "on": on},
            {"do": "aid", "ally": monkey.choice(["wren", "odo", "zzbeast"])},
            {"do": "pc edit", "player": monkey.choice(NAMES), "hp": monkey.randint(0, 12)},
            {"do": "experience", "name": monkey.choice(NAMES), "bonus": 2},
            {"do": "pc arm", "name": monkey.choice(NAMES), "damage": monkey.choice(["d8", "d999+999"])},
            {"do": monkey.choice(["take", "react", "said", "attack"]), "ask": 0},
            {"do": "undo", "tap": (me.get("undo") or {}).get("tap")},
        ]
    )


def still_secret(table):
    """The words that only the GM may know, as the campaign now stands."""
    campaign, content = table.campaign, table.context.content
    planted = {"zznote", "zzsecret", "zzperson", "zzscene", "zzsource", "zzambush", "zzstopped"}
    planted |= {"zzteind", "zztams", "zzmillers", "zzpartys"}
    shown = [foe.name for foe in campaign.foes.values() if foe.revealed]
    shown += [clock.name for clock in campaign.countdowns.values() if clock.public]
    planted |= {name for name in ("zzbeast", "zzclock") if name not in " ".join(shown).lower()}
    if table.game.id == "daggerheart":
        return planted
    names = {charm.name for charm in content.charms.values()}
    for id_, taboo in content.taboos.items():
        hidden = [taboo.name, taboo.trigger] if campaign.taboos.get(id_) != "learned" else []
        planted |= {taboo.telegraph, taboo.fires, *hidden} - names
    for id_, charm in content.charms.items():
        known = {face for hero in campaign.party.values() if id_ in hero.charms for face in hero.charms[id_].faces}
        planted |= {charm.face(face).text for face in {"fair", "foul"} - known}
    return {secret.lower() for secret in planted}


@pytest.mark.parametrize("seed", [*SEEDS, 101])
@pytest.mark.parametrize("game", PLANTED)
def test_random_play_sends_no_secret(path, game, seed):
    with closing(new_table(path, *PLANTED[game], game=game, seed=seed)) as table:
        monkey, room = Monkey(seed), room_at(table)
        phones, secrets, made = guests_at(room), still_secret(table), set()
        for _ in range(100 * LONGER):
            urged = ["attack zzbeast wren", "attack zzbeast odo", "judge 12", "settle"]
            urged += ["judge 5", "judge damage", "judge unleash", "judge bargain", "rest long", "skip all"]
            with suppress(Refused):
                table.run(monkey.choice(urged) if monkey.random() < 0.3 else monkey.line(table))
            secrets &= still_secret(table)
            phone, selected = monkey.choice(phones), dict(table.selected)
            action = an_action(monkey, phone)
            if phone.say("act", pc=phone.pc or "tam", action=[seated.sent(**action)])["say"] == "done":
                made.add(action["do"])
            phone.say("recap")
            assert table.selected.get("pc") == selected.get("pc")
            for each in phones:
                room.show(each.guest)
                sent = json.dumps([json.loads(data) for data in each.bytes], ensure_ascii=False).lower()
                assert [sent[sent.index(secret) - 80 :][:160] for secret in secrets if secret in sent] == []
                assert not each.hung_up
                each.bytes[:] = [each.guest.shown]
        assert "send" in made and len(made) > 3
        assert {"zznote", "zzmillers", "zztams"} <= secrets


@pytest.mark.parametrize("game", PLANTED)
def test_a_whole_turn_is_the_same_to_the_byte_whatever_is_hidden(tmp_path, game):
    """Two tables differ in all that is secret: twins, Difficulties, thresholds, and a hidden namesake of a project."""

    def evening(name, foe, *lines):
        with closing(new_table(tmp_path / name, *PARTY, *lines, "countdown add manual 4 Boat", game=game)) as table:
            room = room_at(table)
            wren, odo = Phone(room, "wren"), Phone(room, "odo")
            table.run(f"foe reveal {foe}")
            refusals = {wren.act("send", weapon="unarmed", on=id_) for id_ in ("ogre-2", "ogre-3", "zzbeast", "nobody")}
            assert refusals == {"That target is no longer there. Choose again."}
            assert (
                odo.act("aid", ally="wren", die=2) + wren.act("send", weapon="unarmed", on="ogre", dice=[12, 9]) == ""
            )
            table.run("judge")
            assert wren.answer("send damage", dice=[3]) == ""
            table.run("judge damage")
            assert table.campaign.foes[foe].hp_marked == 1
            for line in (f"attack {foe} odo anyway dice=15/3", "rest long dice=1"):
                table.run(line)
                assert odo.view
            assert wren.answer("downtime", pastime="project", project="boat-2")
            assert wren.answer("downtime", pastime="project", project="boat") == ""
            assert [each.left for each in table.campaign.countdowns.values() if each.public] == [3]
            assert wren.say("recap")["say"] == "done"
            # Receipts and times are made afresh.
            return re.sub(
                r'("(id|ask|tap)":"[a-z0-9 -]*?)[0-9][0-9T:.+-]*"', r'\1"', b"".join(wren.bytes + odo.bytes).decode()
            )

    ogre = "improvise Ogre tier=1 hp={} difficulty={} thresholds={}/{}"
    hidden = ("add ogre", "add ogre", "improvise ZZbeast tier=1", "countdown add manual 9 Boat hidden")
    bare = evening("bare.toml", "ogre", ogre.format(5, 11, 7, 12))
    assert evening("full.toml", "ogre-2", ogre.format(9, 17, 9, 20), *hidden) == bare


def test_the_recap_counts_no_hidden_twin(path):
    lines = (
        "add redcap",
        "add redcap",
        "foe reveal redcap-2",
        "know lone-magpie learned",
        "taboo lone-magpie redcap-2",
    )
    with closing(new_table(path, *PARTY, *lines, "hp redcap-2 +12")) as table:
        told = Phone(room_at(table), "wren").say("recap")["recap"][-1]["text"]
        assert "Redcap broke a taboo" in told and "defeated Redcap" in told and "Redcap 2" not in told


def test_a_secret_move_sends_nothing_at_all(path):
    with closing(new_table(path, *PARTY, "wrap")) as table:
        room = room_at(table)
        phones = guests_at(room)
        before = [(phone.view, len(phone.bytes)) for phone in phones]
        for line in (*CORE[:6], *CORE[7:], *FRAME[2:], "damage zzbeast 5", "attack zzbeast tam"):
            table.run(line)
        assert [(phone.view, len(phone.bytes)) for phone in phones] == before


def test_the_first_releases_journal_gives_away_nothing(tmp_path):
    """It made the Teind a public banner."""
    for file in (Path(__file__).parents[1] / "frozen").glob("salt-and-thorn.*"):
        shutil.copy(file, tmp_path)
    with closing(Table.open(tmp_path / "salt-and-thorn.toml")) as table:
        wren = Phone(room_at(table), "wren")
        assert "May Day dawned." in wren.say("recap")["recap"][0]["text"]
        secrets = (b"Teind takes", b"calf", b"Bog Hound", b"The Flood", b"Magpie's Sorrow")
        assert [secret for secret in secrets if secret in b"".join(wren.bytes)] == []


def test_a_player_sees_their_own_debts_and_what_has_been_revealed(path):
    with closing(new_table(path, *PLANTED["salt-and-thorn"], "secret reveal zzsecret", "tell The bell rang")) as table:
        room = room_at(table)
        tam, wren = Phone(room, "tam"), Phone(room, "wren")
        assert (tam.me["debts"], wren.me["debts"]) == ([{"words": "Tam owes ZZtams.", "due": ""}], [])
        assert wren.view["table"]["secrets"] == ["ZZsecret"]
        assert "The bell rang." in wren.say("recap")["recap"][-1]["text"]
        assert [(each["name"], len(each["faces"])) for each in wren.me["charms"]] == [("Salt at the Back", 1)]
