"""Repeats the searches of `bench/run Retrieval` with a dense retriever, all-MiniLM-L6-v2.

Usage: python bench/dense.py FILE [WAY...], for a file that Retrieval wrote and some of its ways to index.
It needs numpy, onnxruntime, huggingface_hub and a release of tokenizers before 1.0.
"""

import json
import sys
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
LONGEST = 256


class Embedder:
    """Gives a text the mean of its tokens' vectors, at unit length."""

    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model_quantized.onnx"), options)
        self._known: dict[tuple[int, ...], NDArray[np.float32]] = {}

    def embed(self, texts: list[str]) -> NDArray[np.float32]:
        """Returns a row for each text."""
        return np.stack([self._vector(tuple(self._tokenizer.encode(text).ids)) for text in texts])

    def _vector(self, tokens: tuple[int, ...]) -> NDArray[np.float32]:
        if tokens not in self._known:
            ids = np.array([tokens], dtype=np.int64)
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            mean = self._session.run(None, inputs)[0][0].mean(axis=0)
            self._known[tokens] = mean / np.linalg.norm(mean)
        return self._known[tokens]


def main(file: str, ways: list[str]) -> None:
    """Prints how often the right piece comes first."""
    data = json.loads(Path(file).read_text(encoding="utf-8"))
    embedder = Embedder()
    searches = embedder.embed([search["text"] for search in data["searches"]])
    wanted = np.array([search["piece"] for search in data["searches"]])
    hidden = np.array([search["hidden"] for search in data["searches"]])
    print(f"{'':20} hidden  named")
    for way in ways or data["ways"]:
        first = (searches @ embedder.embed(data["ways"][way]).T).argmax(axis=1) == wanted
        print(
            f"{way:20} {100 * first[hidden].mean():6.1f} {100 * first[~hidden].mean():6.1f}",
            flush=True,
        )


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
