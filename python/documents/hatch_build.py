"""Builds the readers' jar as the main package builds its own, and puts it in this package."""

import os
import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FILES = ["documents/target/arpent-documents.jar", "LICENSE", "NOTICE"]


class JarHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if Path(self.root, "src/arpent_documents/arpent-documents.jar").is_file():
            return  # A source archive has it already.
        checkout = Path(self.root).resolve().parents[1]
        if not os.environ.get("ARPENT_SKIP_MAVEN"):
            runpy.run_path(str(checkout / "python/hatch_build.py"))["build_jars"](checkout, "documents")
        package = "src/arpent_documents" if self.target_name == "sdist" else "arpent_documents"
        for source in FILES:
            build_data["force_include"][str(checkout / source)] = f"{package}/{Path(source).name}"
