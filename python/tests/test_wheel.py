"""The package as users get it, made from the jars that Maven has just built."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

BUILD_WHEEL = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory"]

# PyPI takes no file of over 100 MiB. This leaves the models room to grow.
LARGEST_WHEEL = 90_000_000


def install(project, target):
    """By way of its wheel, which must be small enough to be published."""
    environment = os.environ | {"ARPENT_SKIP_MAVEN": "1"}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*BUILD_WHEEL, folder], cwd=project, env=environment, check=True)
        (wheel,) = Path(folder).iterdir()
        assert wheel.stat().st_size < LARGEST_WHEEL
        options = ["--quiet", "--no-index", "--no-cache-dir", "--target", target]
        subprocess.run([sys.executable, "-m", "pip", "install", *options, wheel], check=True)


def install_extra(name, root, installed, target):
    """Installs the package that an extra asks for, and returns the PYTHONPATH that has both."""
    install(root / "python" / name, target)
    version = next(target.glob("*.dist-info")).stem.split("-")[1]
    metadata = next(installed.glob("*.dist-info/METADATA")).read_text()
    assert f"Requires-Dist: arpent-{name}=={version}; extra == '{name}'" in metadata
    return os.pathsep.join([str(installed), str(target)])


@pytest.fixture(scope="module")
def installed(root, tmp_path_factory):
    if "ARPENT_CLASSPATH" in os.environ:
        pytest.skip("ARPENT_CLASSPATH stands in for the jars, which a wheel needs")
    target = tmp_path_factory.mktemp("site packages é")
    install(root / "python", target)
    return target


def test_the_version_is_mavens(root, python, installed):
    version = re.search(r"<version>(.*?)<", (root / "pom.xml").read_text())[1]
    assert python(installed / "bin/arpent", "--version", PYTHONPATH=str(installed)).stdout == f"arpent {version}\n"
    metadata = (installed / f"arpent-{version}.dist-info/METADATA").read_text()
    assert all("extra ==" in line for line in re.findall("Requires-Dist: .*", metadata))


def test_holds_its_types_and_licences(installed):
    assert all((installed / "arpent" / name).is_file() for name in ("py.typed", "_dist/LICENSE", "_dist/NOTICE"))


def test_the_accurate_models_are_a_package_of_their_own(root, python, installed, tmp_path):
    refused = python("-c", "import arpent; arpent.resolve('Hi', accurate=True)", check=False, PYTHONPATH=str(installed))
    assert re.search(r"ModelError: .*arpent\[accurate]", refused.stderr)

    both = install_extra("accurate", root, installed, tmp_path)
    assert "roberta-base" in python("-m", "arpent", "inspect", "en-accurate", PYTHONPATH=both).stdout


def test_the_readers_of_documents_are_a_package_of_their_own(root, python, installed, tmp_path):
    command = ["-m", "arpent", "rewrite", "examples/report.pdf", "examples/report.docx"]
    refused = python(*command, check=False, PYTHONPATH=str(installed))
    assert refused.returncode == 1
    assert "arpent[documents]" in refused.stderr

    done = python(*command, PYTHONPATH=install_extra("documents", root, installed, tmp_path))
    assert (done.stdout.count("the yearly maintenance"), done.stderr) == (2, "")


def test_spacy_finds_the_component_by_itself(python, installed):
    script = """
import spacy, sys
nlp = spacy.blank("en")
nlp.add_pipe("arpent")
doc = nlp("Lea waved. She left.")
print(doc.spans["coref_clusters_1"], sys.modules["arpent"].__file__)
"""
    done = python("-X", "utf8", "-c", script, PYTHONPATH=str(installed))
    assert done.stdout == f"[Lea, She] {installed / 'arpent/__init__.py'}\n"


def test_a_build_without_maven_says_what_it_needs(root, tmp_path):
    build = [*BUILD_WHEEL, tmp_path]
    done = subprocess.run(build, cwd=root / "python", env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "mvn is not on the PATH; building from source needs JDK 17" in done.stderr
