"""Times the Python package against the command line: python python/benchmark.py FOLDER [TEXTS [ROUNDS]]

Each text is three sentences in a row of the CoNLL-U files there, gone through as often as need be. Both sides start a
new process, read the same JSON lines and use every processor. They take turns, and the best round of each counts.
"""

import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import arpent

STREAM = """
import arpent, json, sys
with open(sys.argv[1], encoding="utf-8") as lines:
    count = sum(1 for _ in arpent.resolve_many(json.loads(line)["text"] for line in lines))
assert count == int(sys.argv[2])
"""
CALLS = 2000


def short_texts(corpus: Path, count: int) -> list[str]:
    lines = [line for file in sorted(corpus.glob("*.conllu")) for line in file.read_text("utf-8").splitlines()]
    sentences = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
    texts = [" ".join(sentences[start : start + 3]) for start in range(0, len(sentences), 3)]
    return list(itertools.islice(itertools.cycle(texts), count))


def seconds(*arguments: str) -> tuple[float, float]:
    """The time on the clock and on the processors of a new Python, with its Java."""
    before = os.times()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    after = os.times()
    used = after.children_user + after.children_system - before.children_user - before.children_system
    return after.elapsed - before.elapsed, used


def throughput(texts: list[str], rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "texts.jsonl")
        file.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts), encoding="utf-8")
        command, stream = [], []
        for _ in range(rounds):
            command.append(seconds("-m", "arpent", "resolve", "--to", "json", str(file)))
            stream.append(seconds("-c", STREAM, str(file), str(len(texts))))
    print(f"{len(texts):,} texts, of {statistics.mean(len(text.split()) for text in texts):.0f} words on average")
    for index, measure in enumerate(["clock", "CPU"]):
        theirs, ours = (min(times[index] for times in side) for side in (command, stream))
        print(f"{measure}: command line {theirs:.1f} s, resolve_many {ours:.1f} s, throughput {theirs / ours:.0%}")


def warm_call() -> None:
    """The whole call is timed, Java's work included, so what Python adds is less than this."""
    times = []
    for _ in range(2 * CALLS):
        start = time.perf_counter()
        arpent.resolve("Lea waved. She left.")
        times.append(1000 * (time.perf_counter() - start))
    cuts = statistics.quantiles(times[CALLS:], n=20)
    print(f"a warm call: median {cuts[9]:.2f} ms, 95th percentile {cuts[18]:.2f} ms")


def main(corpus: str, count: str = "20000", rounds: str = "3") -> None:
    throughput(short_texts(Path(corpus), int(count)), int(rounds))
    warm_call()


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
