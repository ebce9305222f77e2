"""A `[cards]` table that names offers by labels which they no longer have."""

import tomllib
from contextlib import suppress

from msgspec.structs import replace

from gmscreen.config import Settings, config_path
from gmscreen.engine.cards import offer_id
from gmscreen.storage.files import spare_name
from gmscreen.textfile import rewrite

_NOW = {
    "wounds": "downtime:tend-wounds recover:tend-wounds",
    "stress": "downtime:clear-stress recover:clear-stress",
    "armor": "downtime:repair-armor recover:repair-armor",
    "another-card": "show:another-page show:another-topic",
    "roll-with…": "extended:modify-the-roll check:modify travel:modify seek:modify",
    "with…": "run:modify duel:modify",
    "called-result": "extended:type-their-successes",
    "called": "run:type-successes check:type-successes travel:type-successes seek:type-successes",
    "give-it": "edge:give-the-edge",
    "put-it-away": "finish:clear-the-chase",
    "opponent": "opponent:add-opponent",
    "known": "seek:well-known-gate",
    "end": "seek:end-the-search",
    "helper": "seek:helpers",
    "ground": "seek:familiar-ground",
    "path": "path:leave-the-path path:find-a-path",
    "chased": "chased:be-chased chased:shake-off-pursuit",
    "some-leave…": "leave:some-leave",
    "weapon…": "duel:weapon",
    "choose-an-opening-hand's-mix": "hero:opening-hand",
}


def upgraded(settings: Settings) -> Settings:
    """Adds today's ids, to the file too if it can be written. The old label stays, as another card may have it."""
    bound = {offer_id(name): key for name, key in settings.cards.items()}
    ids = ((id_, key) for label, key in bound.items() for id_ in _NOW.get(label, "").split())
    added = {id_: key for id_, key in ids if id_.partition(":")[2] not in bound}
    if not added or bound.keys() & " ".join(_NOW.values()).split():
        return settings

    def with_ids(text: str) -> str:
        from gmscreen.storage.document import Document

        document, tables = Document(text), tomllib.loads(text)
        name = next(name for name in tables if name.lower() == "cards")
        document.patch(tables, tables | {name: tables[name] | added})
        return document.text

    with suppress(OSError, ValueError, StopIteration):
        rewrite(config_path(), with_ids, spare_name(config_path(), "before-upgrade"))
    return replace(settings, cards={**settings.cards, **added})
