"""From first-time set-up to the Great Reckoning, by keys alone, on the real app."""

import asyncio

from gmscreen.app import GMScreen
from gmscreen.games import GAMES

from helpers import keys_of, seeded, status_of, status_on_disk


async def campaign(app, pilot):
    async def play(typed, *on_screen):
        await pilot.press(*keys_of(typed))
        await pilot.pause()
        assert app.controller.prompt is None, app.controller.prompt.editor.text
        shown = " ".join("".join(span.text for span in row).strip() for row in app.foot.rows)
        assert all(text in shown for text in on_screen), shown
        return status_of(app.controller.table)

    await play("Nettleden⏎" + "⏎" * (len(GAMES) > 1) + "⏎Wren evasion=10 thresholds=7/14 armor=3⏎Odo⏎⏎⏎⏎⏎")
    app.controller.table.dice = seeded(1)

    # The opening night: a breach held back, a first charm and its price, the banshee.
    await play("tthank⏎h⏎", "held")
    await play("lsalt from=Mab price=an errand due=midsummer⏎", "owes Mab an errand")
    await play("abansh⏎W1", "She cannot pass the salted sill")
    await play("csalt dice=4/9⏎m", "an extra box")
    status = await play("D⏎tthank⏎s", "A Boon Woe stands")
    assert (status["reckoning"]["marks"], status["year"]["left"]) == (["fend", "fend", "boon", "boon"], 11)

    # A Redcap and its Wisps.
    await play("S⏎ared⏎awisp 3⏎d6⏎", "Wisp ×3 are defeated")
    await play("ecap⏎Xwren dice=15/5⏎", "Major: mark 2 HP", "Armor Slot")
    await play("a", "No rest clears 1")
    status = await play("d15⏎d15⏎s⏎")
    assert (status["foes"], status["party"]["wren"]["hp_locked"]) == ({}, 1)
    await play("m1m1", "COMES DUE")
    await play("h3⏎w1⏎", "unleashes Salt at the Back")

    # Long rests turn the Year, and a face-project ripens.
    await play("ip⏎a peddler's tale⏎z2", "MAY DAY IS DUE", "must not erase 1 HP", "Work on Salt at the Back?")
    await play("7⎋y⏎", "MAY DAY DAWNS")
    await play("y⏎S⏎z27⎋", "Skips")
    status = await play("z27⎋y⏎", "MIDSUMMER DAWNS", "Falls due: Wren owes Mab an errand")
    assert status["party"]["wren"]["charms"] == {"salt-at-the-back": ["fair", "foul"]}
    status = await play("MMo1o3", "A Boon Woe is claimed")
    assert status["gate"]["open"]
    await play("y⏎", "The Hedge shuts")
    for _ in range(3):
        await play("S⏎z2⎋z2⎋y⏎y⏎", "is over")
    await play("z2⎋z2", "THE GREAT RECKONING HAS COME")
    await play("⎋", "Break the covenant")
    return await play("Gcall⏎c⏎", "THE BOOK CLOSES")


def test_a_whole_campaign():
    async def run():
        app = GMScreen(None)
        async with app.run_test(size=(120, 36)) as pilot:
            return await campaign(app, pilot), app.controller.table.store.path

    status, path = asyncio.run(run())
    assert (status["year"]["left"], status["ending"], status["session"]) == (0, "call-in", 6)
    assert status_on_disk(path) == status
