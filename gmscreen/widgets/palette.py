"""The command palette: every line that can be used now."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from gmscreen.commands.cards import MORE
from gmscreen.desk import Desk


def provider(desk_of: Callable[[], Desk | None], send: Callable[[str], None]) -> type[Provider]:
    def entries() -> Iterator[tuple[str, Callable[[], None]]]:
        if (desk := desk_of()) is None:
            return
        for command in desk.table.offered():
            keys = (key.key for key in desk.table.keys if f"{key.line} ".startswith(f"{command.name} "))
            key = next(keys, None)
            line = f"{command.name} {MORE}" if command.args else command.name
            yield f"{command.name}: {command.help}{f' ({key})' if key else ''}", partial(send, line)

    class Lines(Provider):
        async def discover(self) -> Hits:
            for words, run in entries():
                yield DiscoveryHit(Content(words), run, words)

        async def search(self, query: str) -> Hits:
            matcher = self.matcher(query)
            for words, run in entries():
                if (score := matcher.match(words)) > 0:
                    named = words.startswith(query.lower())
                    yield Hit(score + 1000 * named, matcher.highlight(words), run, words)

    return Lines
