"""The keys for the party."""

from gmscreen.engine.cards import Key

KEYS = [
    Key("h", "hope", "Hope", "hope {pc} …"),
    Key("H", "hp", "HP", "hp {pc} …"),
    Key("T", "stress", "Stress", "stress {pc} …"),
    Key("C", "condition", "condition", "condition …"),
    Key("E", "end", "end an effect", "end …"),
    Key("i", "pc-sheet", "PC's sheet", "sheet {pc}"),
    Key("P", "add-pc", "add a PC", "pc form"),
]
