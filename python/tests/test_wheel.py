"""The package as users get it, made from the jars that Maven has just built."""

import os
import re
import subprocess
import sys

import pytest


def install(project, target):
    options = ["--quiet", "--no-index", "--no-build-isolation", "--no-cache-dir", "--target", target]
    environment = os.environ | {"ARPENT_SKIP_MAVEN": "1"}
    subprocess.run([sys.executable, "-m", "pip", "install", *options, project], env=environment, check=True)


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


def test_holds_its_types_licences_and_the_accurate_models(python, installed):
    assert all((installed / "arpent" / name).is_file() for name in ("py.typed", "_dist/LICENSE", "_dist/NOTICE"))
    assert "roberta-base" in python("-m", "arpent", "inspect", "en-accurate", PYTHONPATH=str(installed)).stdout


def test_the_readers_of_documents_are_a_package_of_their_own(root, python, installed, tmp_path):
    command = ["-m", "arpent", "rewrite", "examples/report.pdf", "examples/report.docx"]
    refused = python(*command, check=False, PYTHONPATH=str(installed))
    assert refused.returncode == 1
    assert "arpent[documents]" in refused.stderr

    install(root / "python/documents", tmp_path)
    done = python(*command, PYTHONPATH=os.pathsep.join([str(installed), str(tmp_path)]))
    assert (done.stdout.count("the yearly maintenance"), done.stderr) == (2, "")
    version = next(tmp_path.glob("*.dist-info")).stem.split("-")[1]
    assert f"arpent-documents=={version};" in next(installed.glob("*.dist-info/METADATA")).read_text()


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
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    done = subprocess.run(build, cwd=root / "python", env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "mvn is not on the PATH; building from source needs JDK 17" in done.stderr
