"""The models on this machine. Importing this package is cheap, and loads nothing that can reach a network."""

from importlib.util import find_spec
from pathlib import Path

from companion import folders
from companion.model_store.manifest import manifest


def installed(name: str) -> Path | None:
    """Return the folder of a model in the manifest, or None if any of its files is missing."""
    model = manifest()[name]
    if model.embedded:
        package, _, inside = model.embedded.partition("/")
        spec = find_spec(package)  # Importing the package would load its native library.
        if spec is None or spec.origin is None:
            return None
        folder = Path(spec.origin).parent / inside
    else:
        folder = folders.models() / name
    return None if model.missing_from(folder) else folder
