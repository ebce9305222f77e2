"""Reading a Ward line that the GM wrote, for the charms and materials that answer it."""

import re
from collections.abc import Mapping

from gmscreen.engine.words import slug, words_of
from gmscreen.games.salt_and_thorn.rules.content import Charm, Ward

_BETWEEN_REMEDIES = re.compile(r"[·,;:.()]|\bbut\b", re.IGNORECASE)
# "Not iron" names iron only to rule it out.
_DENIAL = re.compile(r"\b(?:not|no|never|nor|neither|except)\b.*", re.IGNORECASE)


def read_ward(text: str, charms: Mapping[str, Charm]) -> Ward:
    remedies = [f"-{'-'.join(words_of(_DENIAL.sub('', part)))}-" for part in _BETWEEN_REMEDIES.split(text)]

    def named(id_: str) -> bool:
        return any(f"-{id_.removesuffix('s')}{plural}-" in remedy for remedy in remedies for plural in ("", "s"))

    materials = dict.fromkeys(material for charm in charms.values() for material in charm.materials)
    return Ward(
        text,
        tuple(id_ for id_, charm in charms.items() if named(slug(charm.name))),
        tuple(filter(named, materials)),
    )
