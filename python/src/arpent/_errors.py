"""What can go wrong, and Java's messages in Python's words."""

import re
import sys
import warnings
from collections.abc import Iterable
from types import FrameType


class ArpentError(Exception):
    """The base of Arpent's own exceptions."""


class DocumentError(ArpentError, ValueError):
    """One document cannot be read or resolved. No other is affected."""

    index: int | None = None
    """Its place in a stream, counted from 0."""


class NotADocumentError(DocumentError, TypeError):
    """A value of the wrong type, such as the None of an empty cell."""


class OptionError(ArpentError, ValueError):
    """An option has a bad value, or names a model file or a table of entities that cannot be used."""


class ModelError(ArpentError):
    """A model cannot be had, as when an accurate one lacks the extra `accurate`, or a network for its download."""


class JavaError(ArpentError):
    """Java is missing, is too old or does not start."""


class ArpentWarning(UserWarning):
    """A result may not be what was meant, as when a text is not in the model's language."""


_FLAG = re.compile(r"--(max-[a-z]+|text-field|encoding|ends|from|ignore-words|relations)\b|--(model|mentions) ([\w-]+)")
_OPTION = re.compile(r"^[a-z-]+(?=: '.*' is not )")
_KEYWORDS = {"from": "markup=", "ignore-words": "ignore_words=True"}


def reword(message: str) -> str:
    """Turns the command's flags in a message into the keywords that do the same."""

    def keyword(flag: re.Match[str]) -> str:
        return _KEYWORDS.get(flag[1], flag[1].replace("-", "_") + "=") if flag[1] else f'{flag[2]}="{flag[3]}"'

    # A message about a bad value begins with the option's name.
    named = _OPTION.sub(lambda name: "markup" if name[0] == "from" else name[0].replace("-", "_"), message)
    return _FLAG.sub(keyword, named)


def warn(messages: Iterable[str]) -> None:
    """Issues warnings in the name of the first caller outside this package."""
    for message in messages:
        frame: FrameType | None = sys._getframe()
        level = 1
        while frame and frame.f_globals.get("__package__") == __package__:
            frame, level = frame.f_back, level + 1
        warnings.warn(message, ArpentWarning, stacklevel=level)
