"""A party of eight, with all else that the players' side can show beside them."""

NEWCOMERS = (
    "Sir Bartholomew Fitzwilliam-Montmorency the Unwise",
    "Isolde of the Nine Wells",
    "Perpetua Thistlewood",
    "Gwenllian ferch Gruffydd",
)
BLOCKS = ("bear", "dire-wolf", "cave-ogre", "giant-rat", "skeleton-archer", "jagged-knife-lieutenant")


def eight(game):
    """The lines to play on the game's demo. Plain Daggerheart's has Tam already."""
    framed = game == "salt-and-thorn"
    return [
        *(f'pc add "{name}" class=guardian armor=4' for name in (*NEWCOMERS, *["Tam"] * framed)),
        "pc edit wren hp=12 stress=12 armor=12",
        *("stress wren 12", "hp wren 10", "armor wren 10"),
        *(f"condition {pc} {name}" for pc in ("wren", "sir", "gwenllian") for name in ("hidden", "restrained")),
        "condition sir vulnerable",
        *(line for block in BLOCKS for line in (f"add {block}", f"foe reveal {block}")),
        *(f"countdown add standard 12 The drowned bell of {place}" for place in ("Mere", "Dunwich", "Lyonesse")),
        *("secret add The miller has not been the miller since Lammas", "secret reveal miller"),
        *["learn wren evil-eye", "learn wren hag-stone"] * framed,
        *("roll sir dis help=odo +10 dice=12/11/6/5", "settle"),
    ]
