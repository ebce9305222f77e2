"""What the two Changeling games share.

A game subclasses `state.Campaign` and `game.HedgeGame`, and takes `game.TOPICS` and `game.SHARED_KEYS`. The shared
lines know nothing of its own fields, so it tidies those in its `aftermath`. To roll, give a command `DICE` and
`picks.GOT`, and call `dice.rolls.roll`. Whatever a later line may only answer goes in `Campaign.waiting`.
"""
