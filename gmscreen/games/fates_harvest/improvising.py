"""It improvises as the Hedge games do."""

from gmscreen.games.hedge.improvising import IMPROVISER as IMPROVISER
