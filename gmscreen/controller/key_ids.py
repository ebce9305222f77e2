"""Every game's key ids, written out so that reading a config imports no other game."""

from gmscreen.games import DEFAULT_GAME

_SHARED = "undo undo-too redo note journal search line next-pane help quit"
_FIRST = {
    "salt-and-thorn": """
        seat-1 seat-2 seat-3 seat-4 seat-5 seat-6 seat-7 seat-8 charm learn roll report other-roll hope hp stress
        condition end pc-sheet add-pc mark unmark wish woe worse gain-fear spend-fear taboo previous-taboo
        next-taboo book year rest countdown scene session add encounter previous-foe next-foe damage attack
        attack-with use spotlight ward foe-sheet dismiss
    """,
    "changeling": """
        chase edge price approach opponent adjust workings trods condition lift worsen bedlam book seat-1 seat-2
        seat-3 seat-4 seat-5 seat-6 seat-7 seat-8 pool roll other-roll add-pc pc-sheet clarity willpower glamour
        integrity scene session
    """,
    "fates-harvest": """
        gates enter leave seek travel duel wait where mortals sin shape track marks body reference seat-1 seat-2
        seat-3 seat-4 seat-5 seat-6 seat-7 seat-8 pool roll other-roll add-pc pc-sheet clarity willpower glamour
        integrity scene session
    """,
    "hawthorn": """
        move-nw move-ne move-w move-e move-sw move-se moves end-turn extract play fade draw cast attack-here lock
        discard-card hand heroes legend designs odds add-hero pan-left pan-right pan-up pan-down pan-back
    """,
}
"""As first released. A config written then knows only these, so never add to them."""
_LATER = """
    pad-nw pad-ne pad-w pad-e pad-sw pad-se pan-hero watch rematch
    others strike tick tick-all foe-above foe-below notebook improvise gm-moves wrap switch health beats breaking
    phones whereabouts
"""


def is_a_key(id_: str) -> bool:
    """In any game."""
    return any(id_ in ids.split() for ids in (_SHARED, _LATER, *_FIRST.values()))


def came_later(game: str, id_: str) -> bool:
    # Plain Daggerheart's keys were first released as part of the default game's.
    return id_ not in f"{_SHARED} {_FIRST.get(game, _FIRST[DEFAULT_GAME])}".split()
