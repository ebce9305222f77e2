"""Keys and seats: who gets in, and who stays in."""

import json
from contextlib import closing

import ifaddr
import pytest

from gmscreen.engine.move import Refused
from gmscreen.storage import files, places
from gmscreen.table.phones_page import code_for
from gmscreen.web import addresses
from gmscreen.web import room as rooms

from helpers import command, new_table
from seated import Phone, room_at

TAP = [{"do": "hope", "count": "+1"}]


@pytest.fixture
def table(path):
    with closing(new_table(path, "pc add Wren", "pc add Odo")) as table:
        yield table


@pytest.fixture
def room(table):
    return room_at(table)


def test_a_seat_is_one_phones_until_it_is_freed(room, path):
    wren, other = Phone(room, "wren"), Phone(room)
    assert [seat["taken"] for seat in other.view["seats"]] == [True, False]
    assert "ask the GM to free it" in other.say("sit", pc="wren")["why"]
    assert other.say("act", pc="wren", action=TAP)["why"] == "That seat is not yours."
    assert wren.say("act", pc="odo", action=TAP)["why"] == "That seat is not yours."
    assert command("do", path, "phones free wren").returncode == 0
    assert other.say("sit", pc="wren")["say"] == "done"
    assert (wren.me, other.me["id"]) == (None, "wren")


def test_a_phone_has_one_seat_and_can_leave_it(room):
    phone = Phone(room, "wren")
    phone.say("sit", pc="odo")
    assert list(room.access.kept.seats) == ["odo"]
    phone.say("leave")
    assert (phone.me, room.access.kept.seats) == (None, {})
    assert "cookies" in Phone(room, device="").say("sit", pc="odo")["why"]


def test_next_week_finds_the_same_link_and_seat(table, room):
    wren, later = Phone(room, "wren"), room_at(table)
    assert Phone(later, device=wren.guest.device, key=wren.guest.key).me["id"] == "wren"


def test_at_another_address_a_player_can_take_their_seat_again(table, room):
    """Their browser's cookie belongs to the old one."""
    Phone(room, "wren")
    elsewhere = room_at(table, "127.0.0.2")
    assert Phone(elsewhere, "wren").me["id"] == "wren"
    assert Phone(elsewhere).say("sit", pc="wren")["say"] == "refused"


def test_a_renewed_link_shuts_out_the_old(room, path):
    wren, tv = Phone(room, "wren"), Phone(room, key=room.access.kept.tv_key)
    command("do", path, "phones renew")
    assert wren.say("act", pc="wren", action=TAP)["say"] == "refused"
    assert (wren.view, tv.view, wren.hung_up, tv.hung_up) == ({"say": "gone"}, {"say": "gone"}, True, True)
    assert room.access.kept.seats == {}


def test_a_phone_that_wakes_just_after_a_renewal_does_not_undo_it(table, room):
    wren, _ = Phone(room, "wren"), Phone(room, "odo")
    table.run("phones renew")
    assert Phone(room, device=wren.guest.device, key=wren.guest.key).view == {"say": "gone"}
    assert room_at(table).access.role(wren.guest.key) is None


def test_a_phone_that_wakes_writes_nothing(room, monkeypatch):
    wren, _ = Phone(room, "wren"), Phone(room, "odo")
    monkeypatch.delattr(files, "replace_file")
    assert Phone(room, device=wren.guest.device).me["id"] == "wren"


@pytest.mark.parametrize("line", ["phones renew", "phones free wren"])
def test_the_gm_is_never_told_of_a_shutting_out_that_was_not_saved(table, room, monkeypatch, line):
    def full(*_):
        raise OSError(28, "No space left on device")

    Phone(room, "wren")
    monkeypatch.setattr(files, "replace_file", full)
    with pytest.raises(Refused, match="as they were"):
        table.run(line)


def test_the_tv_can_change_nothing_even_with_a_players_cookie(table, room):
    wren, before = Phone(room, "wren"), table.store.version
    tv = Phone(room, device=wren.guest.device, key=room.access.kept.tv_key)
    answers = [tv.say("act", pc="wren", action=TAP), tv.say("sit", pc="odo"), tv.say("leave")]
    assert {answer["why"] for answer in answers} == {"This link can only watch."}
    assert (tv.me, table.store.version is before, list(room.access.kept.seats)) == (None, True, ["wren"])


def test_the_keys_are_in_the_data_folder_and_nowhere_beside_the_campaign(room, path):
    Phone(room, "wren").save(*TAP)
    keys = (room.access.kept.key, room.access.kept.tv_key)
    beside = b"".join(file.read_bytes() for file in path.parent.iterdir() if file.is_file())
    assert [key for key in keys if key.encode() in beside or len(key) * 5 < 64] == []
    assert room.access.path.parent == places.data_folder() / "phones"


@pytest.mark.parametrize("damage", [b"{", b'{"key":"\xff"}'])
def test_a_damaged_file_of_keys_gives_new_ones(table, room, damage):
    room.access.path.write_bytes(damage)
    assert room_at(table).access.kept.key not in ("", room.access.kept.key)


def test_a_flood_is_refused_and_then_cut_off(table, room, monkeypatch):
    wren = Phone(room, "wren")
    monkeypatch.setattr(rooms, "EACH_SECOND", 0)
    for number in range(2 * rooms.BURST):
        assert not wren.hung_up
        room.hear(wren.guest, json.dumps({"say": "recap", "id": str(number)}))
    answers = [json.loads(data) for data in wren.bytes[-(2 * rooms.BURST - 1) :]]
    assert [answer["say"] for answer in answers] == ["done"] * rooms.BURST + ["refused"] * (rooms.BURST - 1)
    assert wren.hung_up


@pytest.mark.parametrize("data", ["fear +1", "[]", '{"say":"act","id":"a b"}', b"\xff", "[" * 5000])
def test_what_is_no_message_ends_the_connection(room, data):
    wren = Phone(room, "wren")
    room.hear(wren.guest, data)
    assert wren.hung_up


@pytest.mark.parametrize("named", ["", "0.0.0.0", "::"])
def test_the_tables_wifi_comes_before_a_vpn_and_loopback_never(monkeypatch, named):
    def adapter(name, ip):
        return ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])

    found = [("lo", "127.0.0.1"), ("utun3", "10.8.0.2"), ("VirtualBox Host-Only", "192.168.56.1")]
    found += [("Ethernet", "169.254.3.4"), ("en0", "172.20.10.2"), ("en0", ("fe80::1", 0, 0))]
    monkeypatch.setenv("GMSCREEN_HOST", named)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*each) for each in found])
    assert [each.host for each in addresses.of_this_laptop()] == ["172.20.10.2", "192.168.56.1", "10.8.0.2"]
    del found[1:]
    assert addresses.of_this_laptop() == [("127.0.0.1", "no network")]


def test_the_longest_link_makes_a_code_that_fits_80_by_24(room):
    assert len(code_for(f"http://192.168.100.200:65535/{room.access.kept.key}")) == 33
