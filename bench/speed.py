"""Python's side of `bench/run speed.Table`: does the job that each line names, and answers with an empty line."""

import functools
import json
import sys
import warnings
from pathlib import Path

import arpent


@functools.cache
def texts_of(file: Path) -> list[str]:
    with file.open(encoding="utf-8") as lines:
        return [json.loads(line)["text"] for line in lines]


def run(job: str, model: str, files: list[Path]) -> None:
    if job in ("score", "agree"):
        getattr(arpent, job)(*files)
        return
    texts = texts_of(files[0])
    if job == "entities":
        arpent.entities(texts, model=model)
    elif len(texts) == 1:
        getattr(arpent, job)(texts[0], model=model)
    else:
        for _ in getattr(arpent, job + "_many")(texts, model=model):
            pass


if __name__ == "__main__":
    warnings.simplefilter("ignore", arpent.ArpentWarning)
    for request in map(json.loads, sys.stdin):
        run(request["job"], request["model"], [Path(file) for file in request["files"]])
        print(flush=True)
