"""What the notebook's lines need of the table."""

from typing import Any, Protocol

from gmscreen.engine.game import AnyGame
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Dice
from gmscreen.notebook.file import Notebook
from gmscreen.storage.store import Store


class Host(Protocol):
    game: AnyGame
    store: Store
    dice: Dice
    notebook: Notebook
    on_screen: bool

    @property
    def context(self) -> Context[Any, Any]: ...
