"""Markdown as blocks with their lines, and a line as words and links."""

import pytest

from gmscreen.engine.text import plain
from gmscreen.notebook.document import Document
from gmscreen.notebook.inline import runs
from gmscreen.notebook.outline import Outline
from gmscreen.notebook.prose import prose

NOTE = """\
---
sure: 100%%
---
#### The mill %% not
## this
one %%
• Annis
\t3. wet

| d6 | Who |
|---|
| 1 | [[Annis Reed|Annis]] | again |

```
%% ## code
```
> Read
> aloud.

[^1]: A note.
"""


@pytest.mark.parametrize("text", [NOTE, "\ufeff" + NOTE.replace("\n", "\r\n"), NOTE.replace("\n", "\r")])
def test_each_block_has_its_lines(text):
    document = Document(text)
    assert (document.front_matter, document.unclosed) == ("sure: 100%%\n", [])
    assert [block[:3] for block in document.blocks] == [
        ("heading", 3, 6),
        ("list", 6, 8),
        ("table", 9, 12),
        ("code", 13, 16),
        ("quote", 16, 18),
        ("footnote", 19, 20),
    ]
    heading, people, table, *_ = document.blocks
    assert (heading.text, heading.level) == ("The mill", 4)
    assert [(item.start, item.mark) for item in people.walk() if item.kind == "item"] == [(6, "-"), (7, "3.")]
    assert [cell.text for cell in table.children[1].children] == ["1", "[[Annis Reed|Annis]]", "again"]


def test_a_link_has_its_words_and_its_target():
    found = runs("[[NPCs/Mab#Name|a pedlar]], [the map](old maps/a.md) and [[Wisp]]s")
    assert [(run.text, run.target) for run in found if run.target] == [
        ("a pedlar", "NPCs/Mab#Name"),
        ("the map", "old maps/a.md"),
        ("Wisp", "Wisp"),
    ]


@pytest.mark.parametrize("indent", ["", "  ", "    ", "\t"])
@pytest.mark.parametrize("bullet", ["-", "7.", "•"])
def test_a_list_is_read_at_any_indent(indent, bullet):
    prep = Outline(f"## Secrets\n{indent}{bullet} One\n{indent}  - under\n{indent}{bullet} Two\n").prep
    assert [each.text for each in prep.under("secrets").values()] == ["One\n- under", "Two"]


@pytest.mark.parametrize(
    ("line", "people"), [("%% open", []), ("<!--", []), ("```", []), ("It is 50%% sure.", ["tom"])]
)
def test_what_is_never_closed_is_named(line, people):
    prep = Outline(f"## Tonight\n{line}\n## People\n### Tom\n").prep
    assert (list(prep.under("people")), prep.whole) == (people, bool(people))
    assert [problem[:12] for problem in prep.problems] == ["line 2: this"]


def test_prose_is_set_line_for_line():
    text = "**One\ntwo** %%x%%\n\n3. a\n   - b\n> [!note] Aloud\n> - c\n\n| d6 | Is |\n|-|-|\n| 1 | d |\n\n<!-- e"
    assert [*map(plain, prose(text))] == [
        *("One", "two", "", "3. a", "   · b", "│ Aloud", "│ · c", ""),
        *("d6     Is", "1      d", "", "<!-- e"),
    ]
