"""A player's cards, gear and gold on a small phone, in a real browser."""

from browsing import Served, button, double_tap, expect, real_dice, sticking_out, tap

CARDS = ("rune-ward", "wall-walk", "vicious-entangle", "gifted-tracker", "healing-field", "conjure-swarm")


def test_a_player_reads_swaps_uses_equips_counts_and_rolls(browser, tmp_path):
    with Served(browser, tmp_path, "salt-and-thorn") as served:
        served.gm("pc add Fern class=druid level=4 subclass=warden-of-renewal instinct=2", "hp fern 4")
        served.gm(
            *(f"pc card fern {card}" for card in CARDS), "pc item fern minor-health-potion 2", "pc item fern mace"
        )
        phone = served.phone("Fern", size=(320, 568))

        def make(*names, says=""):
            tap(phone, *names[:-1])
            assert sticking_out(phone) == []
            double_tap(phone, names[-1])
            expect(phone.get_by_role("dialog")).to_have_count(0)
            expect(phone.locator(".notice")).to_contain_text(says)
            tap(phone, "Dismiss")
            return served.campaign.party["fern"]

        tap(phone, "Kit", "Conjure Swarm")
        drawer = phone.get_by_role("dialog")
        expect(drawer).to_contain_text(served.table.context.content.cards["conjure-swarm"].features[0].text[:40])
        button(drawer, "Wall Walk").tap()
        fern = make("Recall it Mark 1 Stress", says="Marked Stress goes from 0 to 1.")
        assert (fern.vault, fern.stress_marked) == (("wall-walk",), 1)
        assert make("Healing Field", "Use it Once per long rest").used == {"long-rest": ("healing-field",)}
        expect(button(phone, "Healing Field")).to_contain_text("Used until a long rest")
        fern = make("Minor Health Potion", "Use it 2 left")
        assert fern.items["minor-health-potion"] == 1
        assert fern.hp_marked < 4
        assert list(make("Mace", "Equip it").weapons) == ["mace"]
        assert make("Gold", "Raise Bags", "Raise Handfuls", "Gain").gold == 11
        tap(phone, "Add an item")
        phone.get_by_label("What is it?").fill("<b>Ma's</b> key")
        assert make("Raise How many", "Add it").items["<b>Ma's</b> key"] == 2
        assert make("<b>Ma's</b> key", "Lower You carry", "Carry 1").items["<b>Ma's</b> key"] == 1

        tap(phone, "Vicious Entangle", "Roll for it", "Real dice")
        real_dice(phone, 9, 4)
        double_tap(phone, "Send 15 with Hope")
        expect(phone.locator(".ribbon")).to_contain_text("Vicious Entangle")
        served.gm("judge drop")
        assert make("Take a Beastform", "Pack Predator", "Take this form Mark 1 Stress").beastform == "pack-predator"
