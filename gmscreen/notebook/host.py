"""What the notebook's lines need of the table, and the lines that its pages send."""

from typing import Any, Protocol

from gmscreen.engine.game import AnyGame
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Dice
from gmscreen.notebook.file import Notebook
from gmscreen.storage.store import Store

OWN_EDITOR = "editor"
KEEP = "entry keep"
"""What a form sends. Its draft is handed over beside it, since a line has no breaks and the history keeps it."""
PUT_BACK = "entry restore"
LEAVE_OUT = "entry forget"
MISSING = "Missing from your prep"


class Host(Protocol):
    game: AnyGame
    store: Store
    dice: Dice
    notebook: Notebook
    on_screen: bool

    @property
    def context(self) -> Context[Any, Any]: ...
