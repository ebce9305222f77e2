"""From the bytes that terminals send to what the controller does."""

from types import SimpleNamespace

import pytest
from textual import constants, events

from gmscreen.controller import Controller, Setup
from gmscreen.widgets import escape

from helpers import new_table
from monkey import IDLE


def messages(*reads):
    parser = escape.Parser()
    return [message for data in reads for message in parser.feed(data)]


def keys(*reads):
    return [key.character if key.is_printable else key.key for key in messages(*reads)]


def send(controller, *reads):
    for key in keys(*reads):
        controller.press(key)


@pytest.fixture
def controller(path):
    return Controller(new_table(path, "pc add Wren", "learn wren salt", "learn wren rowan"))


@pytest.mark.parametrize("disabled", [False, True], ids=["kitty", "kitty disabled"])
@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("\x1b\r\x1bM", ["escape", "enter", "escape", "M"]),
        ("\x1b[27u\x1b[27;2u\x1b[27;129u", ["escape"] * 3),
        ("\x1b[13;2u\x1b[13;5u\x1b[57414u\x1bOM\x1b[27;2;13~", ["enter"] * 5),
        ("\x1b[127;2u\x1b[127;65u\x1b[127;1:2u\x08", ["backspace"] * 4),
        ("\x1b[9;2u\x1b[Z", ["shift+tab"] * 2),
        ("\x1b[1;2B\x1b[1;5B\x1b[1;129B\x1b[57420u\x1bOB", ["down"] * 5),
        ("\x1b[102;;102u\x1b[102;2;70u\x1b[102;65;70u\x1b[102;2u\x1b[32;2u", [*"fFFF "]),
        ("\x1b[47;2;63u\x1b[47:63;2u\x1b[57400;129u\x1b[57413u\x1b[113;3;64u", [*"??1+@"]),
        ("\x1b[112;5u\x1b[112;69u\x1b[1079::112;5u\x10", ["ctrl+p"] * 4),
        ("\x1b[0;;" + ":".join(str(ord(letter)) for letter in "李小龍在這裡等你") + "u", [*"李小龍在這裡等你"]),
        ("\x1b[x\x1bOf", ["escape", "[", "x", "escape", "O", "f"]),
        ("\x1b[?62;4c\x1b[99999999u\x1b[49;2u\x1b[<0;1Mf", ["f"]),
    ],
)
def test_what_a_terminal_sends_is_read_whole_or_byte_by_byte(monkeypatch, disabled, sent, meant):
    monkeypatch.setattr(constants, "DISABLE_KITTY_KEY", disabled)
    assert keys(sent) == keys(*sent) == meant


@pytest.mark.parametrize(("sent", "meant"), [("\x1b", ["escape"]), ("\x1bO", ["escape", "O"]), ("\x1b[57441;", [])])
def test_a_sequence_that_never_ends_holds_up_nothing(monkeypatch, sent, meant):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(escape, "time", clock)
    parser = escape.Parser()
    assert [*parser.feed(sent), *parser.tick()] == []
    clock.monotonic = lambda: 5
    assert [key.key for key in (*parser.tick(), *parser.feed("f"))] == [*meant, "f"]


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("\x1b[M Ff\x1b[M#Ff", [("MouseDown", 37, 69), ("MouseUp", 37, 69)]),
        ("\x1b[MCm!\x1b[M`m!\x1b[Mam!", [("MouseMove", 76, 0), ("MouseScrollUp", 76, 0), ("MouseScrollDown", 76, 0)]),
        ("\x1b[M \udc8f!\x1b[M \x7f!\x1b[M \u012c!", [("MouseDown", x, 0) for x in (110, 94, 267)]),
        ("\x1b[32;5;7M\x1b[35;5;7M", [("MouseDown", 4, 6), ("MouseUp", 4, 6)]),
        ("\x1b[M \0f\x1b[M\0ff\x1b[M\n\n\n\udcff", []),
    ],
)
def test_an_old_style_mouse_report_is_the_mouse_and_never_keys(sent, meant):
    for *mouse, key in (messages(sent + "u"), messages(*sent, "u")):
        assert ([(type(each).__name__, each.x, each.y) for each in mouse], key.key) == (meant, "u")


def test_a_paste_is_only_text_however_it_is_cut():
    sent = "\x1b[200~a\x1bf\x1b[A\r\x1b[201~"
    for (paste,) in (messages(sent), messages(*sent)):
        assert (type(paste), paste.text) == (events.Paste, "a\x1bf\x1b[A\r")


@pytest.mark.parametrize(
    ("sequences", "after"),
    [
        (["\x1bb", "\x1b[1;3D", "\x1b[1;5D", "\x1b[98;3u", "\x1b\x1b[D", "\x1bOd", "\x1b[1;6D"], "one |two three"),
        (["\x1bf", "\x1b[1;3C", "\x1b[1;5C", "\x1b[102;3u", "\x1b\x1b[C", "\x1bOc"], "one two three|"),
        (["\x1b\x7f", "\x1b\x08", "\x17", "\x1b[127;3u", "\x1b[127;5u", "\x1b[127;6u"], "one | three"),
        (["\x1bd", "\x1b[3;3~", "\x1b[3;5~", "\x0b"], "one two|"),
        (["\x1b[127;2u", "\x1b[104;5u"], "one tw| three"),
        (["\x1b[3;2~", "\x1b[3$", "\x04"], "one two|three"),
        (["\x1b[1;2D", "\x02"], "one tw|o three"),
        (["\x1b[1;2H", "\x1b[1;5H", "\x1b[1;9D"], "|one two three"),
        (["\x1b[127;9u", "\x15"], "| three"),
    ],
)
def test_editing_keys_in_the_prompt_and_in_setup(controller, sequences, after):
    for sequence in sequences:
        setup = Setup()
        controller.send("…")
        for typist, editor in ((controller, controller.prompt.editor), (setup, setup.editor)):
            send(typist, "one two three" + "\x1b[D" * 6 + sequence)
            assert f"{editor.before}|{editor.after}" == after, repr(sequence)
        assert controller.prompt and not setup.done


def test_escape_and_a_letter_are_two_keys_in_two_reads_or_with_no_prompt(controller):
    send(controller, "c\x1b", "f", "?\x1bf")
    assert (controller.prompt, controller.page, controller.table.campaign.fear) == (None, None, 3)


@pytest.mark.parametrize("opening", ["", "c\x1b[B", ":fear 99\r", "\x10\x1b[B", "c\r", "?", "tmirror\r"])
def test_a_key_that_means_nothing_changes_nothing(controller, opening):
    def state():
        prompt = controller.prompt and (
            controller.prompt.editor.text,
            controller.prompt.highlight,
            controller.prompt.refusal,
        )
        return controller.table.campaign, dict(controller.table.selected), controller.card, controller.notice, prompt

    send(controller, opening)
    before = state()
    for sequence in IDLE:
        send(controller, sequence)
        assert state() == before, repr(sequence)


def test_setup_takes_no_notice_of_them_either():
    setup = Setup()
    send(setup, "Nettleden\r", "h", *IDLE, "\x1bb", "a", *IDLE)
    assert setup.question.choices[setup.highlight].id == "hawthorn"
