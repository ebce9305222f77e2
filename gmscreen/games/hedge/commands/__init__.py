"""The lines that both Hedge games have. A game uses them like this.

State      Subclass `rules.state.Campaign`, with `edition: ClassVar[Edition] = 1` for first edition, and call
           `state.check` from its own check. `pc remove` and `scene` know nothing of a game's own fields: tidy those
           in `Game.aftermath`. `Working` gives a derived number its working.
Lines      `registry(*OWN_TOPICS, *topics.TOPICS)`, `[*keys.KEYS, *OWN_KEYS]`, `party.ADDING_HINT` for set-up, and
           `extended.card(campaign)` from its own `card`.
Rolling    Give the command `DICE` and `arguments.GOT`, and call `rules.rolls.roll(move, label, working, got=got)`.
           It previews the odds, takes real, called or the program's dice, sets `last_roll`, and returns a `Throw`.
           Beside it are `teamwork`, `with_help` and `contest`; `rules.travellers` has `trait_pool`,
           `spend_willpower` and `change`.
Status     `status.status(campaign) | {...}` and `status.status_lines(campaign)`.
Panes      `widgets.hedge.travellers.TravellersPane` (override `remarks`) and `widgets.hedge.last_roll.LastRollPane`.
"""
