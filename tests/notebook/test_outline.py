"""Notes in the shapes that GMs keep them: all is read, and an edit keeps the shape."""

import random
import re
from contextlib import closing

import pytest

from gmscreen.engine.story import Story
from gmscreen.engine.text import plain
from gmscreen.notebook.editing import edit, spliced
from gmscreen.notebook.entries import everything
from gmscreen.notebook.headings import section_named
from gmscreen.notebook.outline import Outline
from gmscreen.notebook.secrets import is_to_come

from helpers import new_table

HEADINGS = {
    "tonight": ["🎬 Create a Strong Start", "2. Strong start", "Cold open", "Opening scene"],
    "people": ["Step 6: Outline Important NPCs", "npc", "Non-player characters", "People of the fen", "03_NPCs"],
    "places": ["Develop Fantastic Locations", "location", "Points of interest", "Marsh locations"],
    "secrets": ["Secrets & Clues", "Clues to find", "Secrets and rumours"],
    "scenes": ["Outline Potential Scenes", "Story beats"],
    None: ["Review the Characters", "Player Characters", "Secret Sam", "The People's Court", "Secrets of the Deep"],
}
PEOPLE = [
    "## NPCs\n- [[Jory Teal]] - steers.\n- [[Nan Osier]]: rows.\n",
    "### 👥 Key NPCs\n1. **Jory Teal** — steers.\n2. **Nan Osier:** rows.\n\n### Loot\n- A whistle\n",
    "# Cast\n* Jory Teal, steers.\n* Nan Osier\n\trows.\n",
    "**NPCs**\n- Jory Teal: steers.\n- Nan Osier: rows.\n\n**Loot**\n- A whistle\n",
    "NPCs:\n- Jory Teal: steers.\n- Nan Osier: rows.\n",
    "## People\n**Jory Teal** - steers.\n**Nan Osier** - rows.\n",
    "## People\n**Jory Teal**\nsteers.\n\n**Nan Osier**\nrows.\n",
    "## NPCs\n| Name | Does | Voice |\n|-|-|-|\n| Jory Teal | steers. | |\n| Nan Osier | rows. | |\n",
    "## NPCs\n### The ferry crew\n- Jory Teal - steers.\n- Nan Osier - rows.\n",
    "## NPCs\n### Villagers\n#### Jory Teal\nsteers.\n#### Nan Osier\nrows.\n",
    "## NPCs\n- Villagers\n  - Jory Teal - steers.\n  - Nan Osier - rows.\n",
    "# Session 4: Strange Places\n## NPC: Jory Teal\nsteers.\n## NPC: Nan Osier\nrows.\n",
]


def titles(text, **how):
    return {key: [each.title for each in found.values()] for key, found in Outline(text, **how).prep.sections.items()}


def people(text):
    return [(each.title, each.text) for each in Outline(text).prep.under("people").values()]


def edited(text, old, new):
    made = edit(text, "people", old, new)
    return spliced(text, made.at, made.cut, made.put)


def test_a_heading_is_known_by_its_words():
    wanted = {heading: section for section, headings in HEADINGS.items() for heading in headings}
    assert {heading: section_named(heading) for heading in wanted} == wanted


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("text", PEOPLE)
def test_people_are_read_and_edited_in_any_shape(text, end):
    text, both = text.replace("\n", end), [("Jory Teal", "steers."), ("Nan Osier", "rows.")]
    assert people(text) == both
    for new in [("Tom Reed", "Thatches."), ("Tom - the: elder", "One.\n\n- Two | three")]:
        assert people(edited(text, None, new)) == [*both, new]
    new = ("Tom Reed", "Thatches.")
    if "NPC:" not in text:
        added = edited(text, None, new)
        assert edited(added, new, None).split() == text.split()
        assert ("# Tom" in added) == ("# Nan" in text)
    jory = Outline(text).prep.under("people")["jory-teal"]
    assert edited(text, jory.wording, (jory.name, "bails.")) == text.replace("steers", "bails")


def test_a_name_or_a_field_inside_a_section_starts_nothing():
    text = "## NPCs\n### Secret Sam\n- Voice: low\n- Wants: eels\n## Scenes\n### The People's Court\n#### NPCs\n- Sam\n"
    assert titles(text) == {"people": ["Secret Sam"], "scenes": ["The People's Court"]}


def test_tables_are_found_anywhere_and_kept_apart():
    table = "| d2 | {} |\n|-|-|\n| 1-2 | x |\n".format
    text = f"{table('Stall')}{table('Cry')}## Scenes\n### Fair\n{table('Prize')}"
    assert titles(text, title="Market") == {"tables": ["Market", "Cry", "Prize"], "scenes": ["Fair"]}


def test_a_ticked_secret_is_not_to_come():
    secrets = Outline("## Clues\n- [x] One.\n- [ ] Two.\n").prep.under("secrets").values()
    assert [is_to_come(each, Story()) for each in secrets] == [False, True]


def test_every_line_is_in_some_entry():
    heads = ["# NPCs", "## Secrets", "### Scenes", "## Tonight", "## Tables", "**Places**", "## Loot", "### Tom", ""]
    lines = ["@", "- @", "  - @", "1. **@** - @", "> @", "**@** @", "```\n@\n```", "[^1]: @", "---", "", "- [x] @: @"]
    lines += ["| a | b |\n|-|-|\n| @ | @ |", "| d2 | b |\n|-|-|\n| 1 | @ |"]
    for seed in range(300):
        dice, numbers = random.Random(seed), iter(range(999))
        text = "\n".join(["", *(dice.choice(dice.choice([heads, lines, lines])) for _ in range(14))])
        text = re.sub("@", lambda _, numbers=numbers: f"w{next(numbers)}w", text)
        read = " ".join(f"{each.name} {each.text}" for each in everything(Outline(text).prep))
        assert set(re.findall(r"w\d+w", text)) == set(re.findall(r"w\d+w", read)), text


def test_the_gm_says_once_what_a_heading_is(path):
    path.with_suffix(".prep.md").write_text("## Faces\n- Jory Teal - steers.\n## Loot\nA whistle.\n")
    with closing(new_table(path)) as table:
        assert "Your notes have 2 notes of no known kind." in map(plain, table.run("notebook").card.body)
        table.run("read-as faces people")
        assert table.campaign.story.read_as == {"faces": "people"}
        table.run("npc add Tom: Thatches.")
        assert "steers.\n- Tom - Thatches.\n" in table.notebook.path.read_text()
        table.run("read-as faces notes")
        assert not table.status()["people"]


def test_a_label_before_a_name_or_a_start_is_no_part_of_it():
    text = "**Strong start:** The barn burns.\n## Scenes\n- Scene 3: The weir\n"
    assert titles(text) == {"tonight": ["Tonight"], "scenes": ["The weir"]}
    made = edit(text, "tonight", ("Tonight", "The barn burns."), ("Tonight", "The barn floods."))
    assert spliced(text, made.at, made.cut, made.put) == text.replace("burns", "floods")
