"""The user's data folder, which holds their content as well as their campaigns."""

from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return platformdirs.user_data_path("gmscreen", appauthor=False)
