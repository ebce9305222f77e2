from collections import Counter

import pytest

from gmscreen.engine.improvising import Stock
from gmscreen.engine.move import Move, Refused
from gmscreen.notebook.prep import Entry, Prep
from gmscreen.notebook.rolling import DEEPEST, Roller


def grid(head, *rows):
    return "\n".join(f"| {row} |" for row in (head, "---", *rows)) + "\n"


BIRDS = Entry("notes", "fowl", "Fowl", grid("Bird | Cry", "Rook | caw", "Heron | krank") + "\n^birds", 1, "Lore/Air.md")


class Short(Exception):
    pass


def odds(text, *others, name="Mine", dice=()):
    """How many of all the ways that the dice can fall give each result."""
    sections = {}
    for entry in (Entry("tables", "mine", name, text, 7, "Road.md"), BIRDS._replace(aliases=("Wings",)), *others):
        sections.setdefault(entry.section, {})[entry.id] = entry
    faces = list(dice)

    def die(sides):
        if not faces:
            raise Short(sides)
        return faces.pop(0)

    roller = Roller(Move(None, None, die), Prep(sections), Stock())
    try:
        return Counter([roller.roll(roller.table("mine"))])
    except Short as short:
        ways = (odds(text, *others, name=name, dice=(*dice, face + 1)) for face in range(short.args[0]))
        return sum(ways, Counter())


@pytest.mark.parametrize(
    ("head", "a", "b", "ways"),
    [
        ("`dice: 2d6`", "2–11", "12", (35, 1)),
        ("dice: 3d4", "3 or less", "4+", (1, 63)),
        ("Roll (2d6)", "≤2", ">2", (1, 35)),
        ("d%", "01—95", "96-00", (95, 5)),
        ("1d100", "00-09", "10-99", (10, 90)),
        ("d66", "11-16", "21-66", (6, 30)),
        ("**D20**", "1, 3", "2, 4 to 20", (2, 18)),
        ("d10", "1-8", "9-0", (8, 2)),
        ("2dF", "-2, +2", "−1 to +1", (2, 7)),
        ("4dF", "-4--3", "-2-4", (5, 76)),
        ("d4 + d6", "2", "3-10", (1, 23)),
        ("2d4kh", "1", "2-4", (1, 15)),
    ],
)
def test_the_header_gives_the_odds(head, a, b, ways):
    assert odds(grid(f"{head} | Met", f"{a} | a", f"{b} | b")) == dict(zip("ab", ways, strict=True))


@pytest.mark.parametrize("rows", [grid("Roll | Met", "2-3 | a", "4 | b"), "- 2-3: a\n- 4: b", "- a\n- a\n- b"])
def test_dice_in_the_heading_or_above(rows):
    assert odds(rows, name="2d2 Meetings") == odds(f"Roll 2d2 at dusk.\n\n{rows}") == {"a": 3, "b": 1}


@pytest.mark.parametrize(
    ("text", "results"),
    [
        (grid("d2 | A | B", "1 | a | x", "2 | b | y"), "a · x,b · y"),
        (grid("d2 | A | d2 | B", "1 | a | 1 | x", "2 | b | 2 | y"), "a · x,a · y,b · x,b · y"),
        (grid("d3 | A | d3 | A", "1 | a | 3 | c", "2 | b | |"), "a,b,c"),
        (grid("Stall", "a") + "\n" + grid("Cry", "x", "y"), "a · x,a · y"),
        (grid("Stall", "`dice: [[#^cry]]`") + "^stall\n" + grid("Cry", "x", "y") + "^cry", "x,y"),
        ("1-2. **`dice: 1d1*10|nodice`** pence\n3. b", "10 pence,10 pence,b"),
        ("- `dice: [[Air^birds]]`", "Rook · caw,Heron · krank"),
        ("- {Wings}", "Rook · caw,Heron · krank"),
        (grid("d1 | A", "1 | `dice: [[Lore/Air#^birds]]|Cry`"), "caw,krank"),
        (grid("d1 | A", r"1 | `dice: [[Air#Fowl]]\|Bird`"), "Rook,Heron"),
    ],
)
def test_shapes_and_rollers(text, results):
    assert odds(text) == Counter(results.split(","))


@pytest.mark.parametrize("count", ["2", "2d", "1d1+1"])
def test_a_count_of_rolls(count):
    assert set(odds(f"- `dice: {count}[[Wings]]|Cry`")) == {"caw, caw", "caw, krank", "krank, caw", "krank, krank"}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (grid("2dF | A", "-2 | a", "0+ | b"), "line 7 of Road.md, has no row for -1"),
        (grid("d4 | A", "1, 3 | a", "2+ | b"), "line 7 of Road.md, has two rows for 3"),
        ("- `dice: [[#^me]]`\n\n^me", "loop"),
        ("- `dice: [[Air^fish]]`", "no table of that name"),
        ("- `dice: [[Air]]|Egg`", "no column called Egg"),
        ("- `dice: #npc`", "neither dice nor a link"),
        ("- `dice: 200[[Air]]`", "more than 100 rolls"),
    ],
)
def test_refusals(text, why):
    with pytest.raises(Refused, match=why):
        odds(text)


def test_the_depth():
    chain = [Entry("tables", f"t{n}", f"T{n}", f"- {{T{n - 1}}}" if n else "- end", n) for n in range(DEEPEST + 1)]
    assert odds(f"- {{T{DEEPEST - 1}}}", *chain) == {"end": 1}
    with pytest.raises(Refused, match="more than 10 tables deep"):
        odds(f"- {{T{DEEPEST}}}", *chain)


def test_sixty_six_rows_are_no_d66():
    assert odds("- a\n" * 65 + "- b", dice=[66]) == {"b": 1}
