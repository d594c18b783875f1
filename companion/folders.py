"""Where a family's files live. Nothing here creates a folder."""

from pathlib import Path

import platformdirs

_NAME = "companion"


def data() -> Path:
    """Saves and installed models."""
    return platformdirs.user_data_path(_NAME)


def config() -> Path:
    """The settings file and the family's own words."""
    return platformdirs.user_config_path(_NAME)


def models() -> Path:
    return data() / "models"


def default_save() -> Path:
    return data() / "save.db"


def settings_file() -> Path:
    return config() / "settings.toml"
