"""Where the app keeps its files."""

import os
from pathlib import Path

import platformdirs


def settings_folder() -> Path:
    chosen = os.environ.get("SLIDEGUI_CONFIG_DIR")
    return Path(chosen).absolute() if chosen else platformdirs.user_config_path("slidegui", False)


def cache_folder() -> Path:
    chosen = os.environ.get("SLIDEGUI_CACHE_DIR")
    return Path(chosen).absolute() if chosen else platformdirs.user_cache_path("slidegui", False)
