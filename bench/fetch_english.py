#!/usr/bin/env python3
"""Fetches the corpora of the English recipe, and lays them out as docs/corpora.md describes."""

import argparse
import gzip
import json
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

# Project Gutenberg's numbers: the excerpts of LitBank's fold 0, and the novels that are read whole.
LITBANK_TRAIN = """
11 24 27 32 33 36 41 45 62 73 74 76 77 78 84 95 105 110 113 120 145 155 160 171 174 209 215 217 219 233 345
367 432 434 472 502 514 521 541 543 550 599 766 805 829 876 932 969 974 1064 1206 1245 1260 1327 1342 1400
1695 2005 2084 2095 2166 2489 2641 2775 2852 2891 3268 3457 4051 4217 4276 4300 5230 5348 8867 9830 11231
12677 18581 41286
"""
LITBANK_DEV = "44 60 158 208 351 768 940 2814 6053 15265"
WHOLE_NOVELS = """
11 24 32 33 36 113 120 171 174 209 215 219 367 434 1206 1327 1695 2005 2095 2166 2641 2775 2852 18581
"""


def target(data: Path, name: str) -> Path:
    """A file of the data folder, whose parents exist."""
    path = data / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(line + "\n" for line in lines), encoding="utf-8")


def matching(folder: Path, pattern: str) -> list[Path]:
    files = sorted(folder.glob(pattern))
    if not files:
        raise FileNotFoundError(f"no file matches {folder.name}/{pattern}")
    return files


def gum(source: Path, data: Path) -> None:
    """Reddit's texts are not in the repository, so they are left out."""
    sections = re.findall(r"^## (\w+)\n([^#]*)", (source / "splits.md").read_text(encoding="utf-8"), re.MULTILINE)
    for split in ("train", "dev", "test"):
        for name in re.findall(r"GUM_(?!reddit)\w+", dict(sections)[split]):
            for corpus, folder in (("en-gum", "dep"), ("en-ontogum", "coref/ontogum/conllu")):
                shutil.copyfile(source / folder / f"{name}.conllu", target(data, f"{corpus}/{split}/{name}.conllu"))


def litbank(source: Path, data: Path) -> None:
    for split, numbers in (("train", LITBANK_TRAIN), ("dev", LITBANK_DEV)):
        for number in numbers.split():
            for excerpt in matching(source / "coref/conll", f"{number}_*.conll"):
                shutil.copyfile(excerpt, target(data, f"en-litbank/{split}/{excerpt.name}"))
                for layer, folder in (("mentions", "coref"), ("quotes", "quotations")):
                    copy = target(data, f"en-litbank-quotations/{split}/{excerpt.stem}.{layer}.ann")
                    shutil.copyfile(source / folder / "tsv" / f"{excerpt.stem}.ann", copy)
    for number in WHOLE_NOVELS.split():
        for novel in matching(source / "original", f"{number}_*.txt"):
            shutil.copyfile(novel, target(data, f"en-novels-raw/train/{novel.name}"))


def tne_document(row: dict[str, Any]) -> dict[str, Any]:
    """A document in Arpent's JSON. TNE's versions differ in how they hold phrases and name their offsets."""
    phrases = row["nps"] if isinstance(row["nps"], dict) else {phrase["id"]: phrase for phrase in row["nps"]}

    def mention(phrase: dict[str, Any]) -> dict[str, Any]:
        start = phrase["first_char" if "first_char" in phrase else "start_index"]
        if not row["text"].startswith(phrase["text"], start):
            raise ValueError(f"in {row['id']}, {phrase['text']!r} is not at offset {start}")
        return {"start": start, "end": start + len(phrase["text"]), "text": phrase["text"]}

    entities = [
        {
            "id": number,
            "mentions": sorted((mention(phrases[key]) for key in chain["members"]), key=lambda m: m["start"]),
        }
        for number, chain in enumerate(row["coref"], 1)
    ]
    return {"id": f"tne-{row['id']}", "text": row["text"], "entities": entities}


def tne(source: Path, data: Path) -> None:
    for split in ("train", "dev"):
        with gzip.open(source / f"data/{split}.jsonl.gz", "rt", encoding="utf-8") as rows:
            documents = (json.dumps(tne_document(json.loads(row)), ensure_ascii=False) for row in rows)
            write_lines(target(data, f"en-tne/{split}/tne-{split}.jsonl"), documents)


def grimm(source: Path, data: Path) -> None:
    shutil.copyfile(source / "data/GFT_split1/dev.english.v4_gold_conll", target(data, "en-grimm/train/grimm.conll"))


def gap(source: Path, data: Path) -> None:
    for split, name in (("train", "gap-development.tsv"), ("dev", "gap-validation.tsv")):
        shutil.copyfile(source / name, target(data, f"en-gap/{split}/{name}"))


def winobias(source: Path, data: Path) -> None:
    for half in matching(source / "WinoBias/wino/data/conll_format", "dev_type*.v4_auto_conll"):
        shutil.copyfile(half, target(data, f"en-winobias/dev/{half.stem}.conll"))


def ewt(source: Path, data: Path) -> None:
    for split in ("train", "dev", "test"):
        treebank = (source / f"en_ewt-ud-{split}.conllu").read_text(encoding="utf-8")
        for document in re.split(r"^(?=# newdoc id = )", treebank, flags=re.MULTILINE)[1:]:
            name = document.partition("\n")[0].removeprefix("# newdoc id = ")
            target(data, f"ud-en-ewt/{split}/{name}.conllu").write_text(document, encoding="utf-8")


def given_names(source: Path, data: Path) -> None:
    """How many girls and boys were given each name, over all years."""
    births: Counter[tuple[str, str]] = Counter()
    for year in matching(source / "raw-data", "yob*.txt"):
        for row in year.read_text(encoding="utf-8").split():
            name, sex, count = row.split(",")
            births[name, sex] += int(count)
    rows = (f"{name}\t{births[name, 'F']}\t{births[name, 'M']}" for name in sorted({name for name, _ in births}))
    write_lines(target(data, "lexicons/en-ssa-given-names.tsv"), ["name\tfemale\tmale", *rows])


def family_names(source: Path, data: Path) -> None:
    shutil.copyfile(source / "names/dist.all.last", target(data, "lexicons/en-census1990/dist.all.last"))


SOURCES: list[tuple[str, str, Callable[[Path, Path], None]]] = [
    ("amir-zeldes/gum", "72ce5ac14978a324c2fd18d49484e65292cbe316", gum),
    ("dbamman/litbank", "3e50db0ffc033d7ccbb94f4d88f6b99210328ed8", litbank),
    ("yanaiela/TNE", "cf4a605366c29c39270b972c90421e3aeecf425e", tne),
    ("emorynlp/FantasyCoref", "241a1dc99c28975c0df424ea1c6d2d2040a97d09", grimm),
    ("google-research-datasets/gap-coreference", "83135f26025cdd705c04f77e940d0c9201116b80", gap),
    ("uclanlp/corefBias", "0bce984dd081bbc10b0622f326727a024c607895", winobias),
    ("UniversalDependencies/UD_English-EWT", "15d613d8447b3478787d4c278730a1e48a945efb", ewt),
    ("hackerb9/ssa-baby-names", "0b1a1316457d55447d1a1f7bfe57ee15e53cc2f0", given_names),
    ("treyhunner/names", "c485a4350e84d77836ccd36c628296beb1aec05f", family_names),
]


def fetch(address: str, commit: str, lay_out: Callable[[Path, Path], None], data: Path) -> None:
    """Lays out one commit of a repository, unless an earlier run has."""
    done = target(data, f".fetched/{commit}")
    if done.exists():
        return
    with tempfile.TemporaryDirectory(dir=done.parent) as source:
        for command in (["init"], ["fetch", "--depth=1", address, commit], ["checkout", "FETCH_HEAD"]):
            subprocess.run(["git", "-C", source, command[0], "--quiet", *command[1:]], check=True)
        lay_out(Path(source), data)
    done.touch()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder to fill")
    parser.add_argument("--host", default="https://github.com", help="where the repositories are, such as a mirror")
    arguments = parser.parse_args()
    for repository, commit, lay_out in SOURCES:
        print(repository, flush=True)
        try:
            fetch(f"{arguments.host}/{repository}", commit, lay_out, arguments.data)
        except (OSError, KeyError, ValueError, subprocess.CalledProcessError) as error:
            raise SystemExit(f"{repository}: {error}. Run this again to resume.") from error


if __name__ == "__main__":
    main()
