"""Puts the jar of the module `documents` in this package."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class JarHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # A source archive has the jar already.
        if not Path(self.root, "PKG-INFO").is_file():
            shared = runpy.run_path(str(Path(self.root, "../hatch_build.py")))
            build_data["force_include"] |= shared["add_on_files"](self, "documents")
