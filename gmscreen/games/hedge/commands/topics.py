"""The shared topics, in the order that help lists them."""

from gmscreen.games.hedge.commands import extended, party, rolls, time

TOPICS = (rolls.ROLLS, extended.EXTENDED, party.PARTY, time.TIME)
