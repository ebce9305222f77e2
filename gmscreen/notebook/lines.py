"""The notebook's lines."""

from gmscreen.engine.cards import Key
from gmscreen.engine.registry import Topic
from gmscreen.notebook.host import Host

KEYS: list[Key] = []


def commands(host: Host) -> Topic:
    return Topic("The notebook")
