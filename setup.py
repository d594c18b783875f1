"""Say what is supported, where pip would only say that a dependency has no versions. The rest is in pyproject.toml."""

import runpy
from pathlib import Path

from setuptools import setup

systems = runpy.run_path(str(Path(__file__).parent / "companion/systems.py"))
if system := systems["unsupported"]():
    raise SystemExit(f"This is {system}, and the companion needs {systems['SUPPORTED']}.")
setup()
