"""`amend` and `retract` work, and are no way to see what is hidden."""

from contextlib import closing

import pytest

from gmscreen.engine.move import Refused, Wanting
from gmscreen.games.hawthorn.playtest.bots import decide
from gmscreen.games.hawthorn.sight import line_of
from gmscreen.table import correcting
from gmscreen.table.replaying import Hidden

from helpers import new_table


@pytest.fixture
def table(path):
    with closing(new_table(path, game="hawthorn")) as table:
        table.dice = lambda sides: 7
        run(table, "hero add Wren seelie", "hero add Mab unseelie")
        yield table


def run(table, *lines):
    """The last one's number."""
    for line in lines:
        table.run(line)
    return table.recent[-1].number


def discard(table):
    card = table.campaign.heroes[table.campaign.turn].hand[0]
    return run(table, f"discard {card}")


def refusal(table, line, kind=Refused):
    before, foreseen = table.campaign, table.preview(line).refusal
    with pytest.raises(kind) as caught:
        table.run(line)
    assert (table.campaign, str(foreseen)) == (before, str(caught.value))
    return str(caught.value)


def test_later_dice_fall_as_they_did_when_an_earlier_roll_is_taken_out(table):
    run(table, "start", "ready", "move e dice=1/1/1")
    first, second = run(table, f"extract {dweomer(table)}"), run(table, f"extract {dweomer(table)}")
    fell, rolls, points = table.recent[-1].action.dice, table.campaign.rolls, table.campaign.heroes["wren"].points
    assert "cannot be unseen" in refusal(table, f"retract {first}", Wanting)
    said = " ".join(event.text for event in table.run(f"retract {first} anyway").events)
    assert f"Wren's mischief points {points} → {points + 1}" in said
    assert fell
    assert next(each for each in table.recent if each.number == second).action.dice == fell
    assert table.campaign.rolls == rolls


def dweomer(table):
    return table.context.content.land(table.campaign.lands[table.campaign.heroes["wren"].at]).dweomer


def test_no_change_brings_up_another_card_land_or_die(table):
    mix = run(table, "hero mix wren 3")
    run(table, "start", "ready")
    discard(table)
    discard(table)
    draw = run(table, "draw mundane")
    run(table, "draw mundane")
    step = run(table, "move e")
    for line in (
        f"amend {draw} draw seelie",
        f"amend {step} move ne",
        f"amend {mix} hero mix wren 4",
    ):
        assert refusal(table, line, Hidden) == refusal(table, f"{line} anyway", Hidden)


def test_a_name_can_be_put_right_and_the_deal_stays(table):
    first = table.recent[-2]
    run(table, "start", "ready")
    hand = table.campaign.heroes["wren"].hand
    table.run(f"amend {first.number} hero add Robin seelie")
    assert table.campaign.heroes["robin"].hand == hand
    assert first.action.dice == ()


def test_only_its_owner_sees_an_earlier_hand(table):
    run(table, "start", "ready")
    hand = table.campaign.heroes["wren"].hand
    thrown, other = discard(table), next(card for card in hand if card != hand[0])
    assert {row.choice.id for row in table.complete(f"amend {thrown} discard ").rows} >= {f"discard {other}"}
    table.run(f"amend {thrown} discard {other}")
    assert table.campaign.discards[table.campaign.backs[other]] == (other,)
    amended = table.recent[-1].number
    run(table, "end", "ready")

    content = table.context.content
    seen = [table.run("journal").card, table.preview(f"retract {thrown}"), table.preview(f"retract {amended}")]
    lines = ["", "play ", "discard ", "moves ", "hand"]
    seen += [table.complete(text) for text in ("amend ", "retract ", *(f"amend {thrown} {line}" for line in lines))]
    assert [card for card in hand if card in repr(seen) or content.card(card).name in repr(seen)] == []
    guesses = [f"amend {thrown} {verb} {card}" for verb in ("play", "discard") for card in (*hand[:2], "zzz")]
    assert len({refusal(table, line) for line in guesses}) == 1


def test_a_move_never_falls_to_another_hero(table):
    end = run(table, "start", "ready", "end")
    run(table, "ready")
    discard(table)
    hands = {who: len(hero.hand) for who, hero in table.campaign.heroes.items()}
    assert "not be that player's move" in refusal(table, f"retract {end}", Wanting)
    table.run(f"retract {end} anyway")
    assert {who: len(hero.hand) for who, hero in table.campaign.heroes.items()} == hands | {"mab": hands["mab"] + 1}
    assert (table.campaign.turn, table.selected["covered"]) == ("wren", "yes")


def test_a_fights_blows_go_with_the_move_that_began_it(table):
    run(table, "start", "move w", "end", "move e")
    before = table.campaign
    attack = run(table, "attack wren")
    run(table, "strike", "defend")
    assert "cannot be unseen" in refusal(table, f"retract {attack}", Wanting)
    table.run(f"retract {attack} anyway")
    assert table.campaign == before


def test_the_bots_reply_as_they_did(table):
    mix = run(table, "hero bot hard", "hero mix wren 4")
    run(table, "start", "ready")
    while table.campaign.round < 4:
        run(table, line_of(decide(table.campaign, table.context.content)))
    replay = correcting.amended(table, correcting.target_of(table, mix), "hero mix wren 4", anyway=False).replay
    assert replay.campaign == table.campaign
    assert [now for was, now in replay.played if (now.events, now.action) != (was.events, was.action)] == []
    assert any(now.action.dice for _, now in replay.played if now.action.command == "end")
