"""The commands that a player may make from a phone, for their own PC alone. Each file has the permits for one job."""

from gmscreen.engine.phones import PhoneSide
from gmscreen.games.daggerheart.library.built_in import built_in
from gmscreen.games.daggerheart.phones import blows, death, downtime, growing, kit, rolls, sheet, tracks
from gmscreen.games.daggerheart.players import growth, own
from gmscreen.games.daggerheart.players.kit import texts

PERMITS = {
    **tracks.PERMITS,
    **rolls.PERMITS,
    **blows.PERMITS,
    **downtime.PERMITS,
    **death.PERMITS,
    **sheet.PERMITS,
    **kit.PERMITS,
    **growing.PERMITS,
}
SIDE = PhoneSide(
    seats=lambda campaign: {id_: hero.name for id_, hero in campaign.party.items()},
    own=own.project,
    asked=lambda me: me.waiting.id if me.waiting else "",
    permits=PERMITS,
    pages={"book": lambda campaign, content, pc: growth.book(content, built_in()), "kit": texts},
    rehearsed=growth.project,
)
