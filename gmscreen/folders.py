"""The user's data folder, which holds their content as well as their campaigns, and the paths that they type."""

import glob
import os
import re
from functools import lru_cache
from pathlib import Path

import platformdirs

from gmscreen.engine.words import unquoted

_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]|conin\$|conout\$) *(\..*)?", re.IGNORECASE)


def is_device(name: str) -> bool:
    """Whether Windows takes a file of this name for a device, as it does `con.toml`."""
    return bool(_DEVICE.fullmatch(name))


def paths_meant(typed: str) -> list[Path]:
    """What a shell would make of it, since Windows' shells and our own prompt expand nothing. A real name wins."""
    # A terminal quotes or escapes a file that is dropped on it.
    spellings = (typed, unquoted(typed), typed.strip("'\"“”"), typed.replace("\\", ""))
    # Unlike Path's, these raise nothing for an unknown user or an overlong name.
    texts = list(dict.fromkeys(map(os.path.expanduser, spellings)))
    if real := next(filter(os.path.exists, texts), None):
        return [Path(real)]
    # A pattern's own folder may have brackets in its name.
    texts += [text.replace("[", "[[]") for text in texts if "[" in text]
    matches = (sorted(glob.glob(text)) for text in texts)  # noqa: PTH207
    return [Path(match) for match in next(filter(None, matches), [])]


def data_folder() -> Path:
    return _data_folder(tuple(map(os.environ.get, ("XDG_DATA_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"))))


@lru_cache(maxsize=1)
def _data_folder(_environment: object) -> Path:
    """Every key asks for it many times."""
    return platformdirs.user_data_path("gmscreen", appauthor=False)
