"""Builds Arpent's jars with Maven, and puts them in the package beside the launchers' settings."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# From the checkout to the package's folder "_dist". The add-on comes too, so that accurate=True needs no second step.
FILES = {
    "cli/target/arpent.jar": "lib/arpent.jar",
    "encoder/target/arpent-encoder.jar": "lib/arpent-encoder.jar",
    "cli/src/dist/conf": "conf",
    "LICENSE": "LICENSE",
    "NOTICE": "NOTICE",
}


class JarsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if Path(self.root, "src/arpent/_dist").is_dir():
            return  # A source archive has them already.
        checkout = Path(self.root).resolve().parent
        if not os.environ.get("ARPENT_SKIP_MAVEN"):
            build_jars(checkout, "cli,encoder")
        if version == "editable":
            return  # The package then uses the checkout's jars where they lie.
        package = "src/arpent" if self.target_name == "sdist" else "arpent"
        for source, target in FILES.items():
            build_data["force_include"][str(checkout / source)] = f"{package}/_dist/{target}"


def build_jars(checkout: Path, modules: str) -> None:
    needs = "building from source needs JDK 17 or later and Maven 3.8 or later; a ready wheel needs neither"
    maven = shutil.which("mvn")
    if maven is None:
        sys.exit(f"arpent: error: mvn is not on the PATH; {needs}")
    options = ["--quiet", "--batch-mode", "-Dquick", "-Dmaven.test.skip", "-pl", modules, "-am"]
    if subprocess.run([maven, *options, "package"], cwd=checkout, stdin=subprocess.DEVNULL).returncode != 0:
        sys.exit(f"arpent: error: Maven failed, for the reason above; {needs}")
