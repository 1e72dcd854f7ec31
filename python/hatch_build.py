"""Builds Arpent's jar with Maven, and puts it in the package beside the launchers' settings.

The add-ons are packages of their own, in the folders `accurate` and `documents`, so that no wheel passes PyPI's 100 MB.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CHECKOUT = Path(__file__).resolve().parents[1]

# From the checkout to the package's folder "_dist".
FILES = {
    "cli/target/arpent.jar": "lib/arpent.jar",
    "cli/src/dist/conf": "conf",
    "LICENSE": "LICENSE",
    "NOTICE": "NOTICE",
}


class JarsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if Path(self.root, "PKG-INFO").is_file():
            return  # A source archive has them already.
        if version == "editable":
            build_jars("cli,encoder")
            return  # The package then uses the checkout's jars where they lie, the add-ons too.
        build_jars("cli")
        for source, target in FILES.items():
            build_data["force_include"][str(CHECKOUT / source)] = f"{package_folder(self)}/_dist/{target}"


def add_on_files(hook: BuildHookInterface, module: str) -> dict[str, str]:
    """Builds a module's add-on, and tells where its files go in the package that the hook is building."""
    build_jars(module)
    sources = [f"{module}/target/arpent-{module}.jar", "LICENSE", "NOTICE"]
    return {str(CHECKOUT / source): f"{package_folder(hook)}/{Path(source).name}" for source in sources}


def package_folder(hook: BuildHookInterface) -> str:
    package = hook.metadata.name.replace("-", "_")
    return f"src/{package}" if hook.target_name == "sdist" else package


def build_jars(modules: str) -> None:
    if os.environ.get("ARPENT_SKIP_MAVEN"):
        return
    needs = "building from source needs JDK 17 or later and Maven 3.8 or later; a ready wheel needs neither"
    maven = shutil.which("mvn")
    if maven is None:
        sys.exit(f"arpent: error: mvn is not on the PATH; {needs}")
    options = ["--quiet", "--batch-mode", "-Dquick", "-Dmaven.test.skip", "-pl", modules, "-am"]
    if subprocess.run([maven, *options, "package"], cwd=CHECKOUT, stdin=subprocess.DEVNULL).returncode != 0:
        sys.exit(f"arpent: error: Maven failed, for the reason above; {needs}")
