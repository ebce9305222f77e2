"""The demo with a full Year behind it."""

from gmscreen.cli import main
from gmscreen.cli.throwaway import demo
from gmscreen.storage import places


def test_it_opens_on_midwinters_eve_and_keeps_nothing():
    with demo("salt-and-thorn", last_night=True) as table:
        year = table.campaign.year
        assert (year.left, year.kept[-1], table.campaign.asks) == (1, "halloween", {})
        table.run("rest long")
        assert table.status()["hinge"]["due"] == ["midwinter"]
    assert not places.campaigns() and not table.store.path.exists()


def test_another_game_has_none(capsys):
    assert main(["demo", "--last-night", "--game", "hawthorn"]) != 0
    assert "Only Salt and Thorn" in capsys.readouterr().err
