"""No secret is in any byte that a phone or the TV is sent, whatever is played and whatever they ask."""

import json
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
PLANTED = {"salt-and-thorn": (*PARTY, *CORE, *FRAME), "daggerheart": (*PARTY, *CORE)}


def guests_at(room):
    return [Phone(room, "wren"), Phone(room, "odo"), Phone(room), Phone(room, key=room.access.kept.tv_key)]


def an_action(monkey, phone):
    """Most often one that reads, and that answers what is asked."""
    me = phone.me or {}
    asked, dice = me.get("waiting"), monkey.choice([[], [monkey.randint(1, 12), monkey.randint(1, 12)]])
    if asked and asked["kind"] != "death" and monkey.random() < 0.7:
        answers = {
            "blow": {"do": "take", "armor": monkey.random() < 0.3, "hp": monkey.choice([None, None, 1])},
            "reaction": {"do": "react", "dice": dice},
            "roll": {"do": "said", "dice": dice},
        }
        return answers[asked["kind"]] | {"ask": me["ask"]}
    charm = monkey.choice([*(each["id"] for each in me.get("charms", ())), "iron-over-the-door", "zz"])
    return monkey.choice(
        [
            {"do": monkey.choice(["hope", "stress", "hp", "armor"]), "count": monkey.choice(["+1", "-1"])},
            {"do": "send", "trait": monkey.choice(TRAITS), "dice": dice, "reaction": monkey.random() < 0.2},
            {"do": "send", "charm": charm, "face": monkey.choice(["fair", "foul"]), "waive": monkey.random() < 0.2},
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
