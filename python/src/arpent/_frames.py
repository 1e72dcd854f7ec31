"""Reads a pandas DataFrame by its rows, where iterating over it would give its column labels. pandas is optional."""

import sys
from collections.abc import Iterator
from typing import Any

from ._errors import OptionError

_ROWS_AT_ONCE = 1000


def is_frame(value: object) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, pandas.DataFrame)


def records(frame: Any) -> Iterator[dict[str, Any]]:
    """Each row in Python's own types, without its empty cells."""
    for start in range(0, len(frame), _ROWS_AT_ONCE):
        rows = frame.iloc[start : start + _ROWS_AT_ONCE]
        for row, present in zip(rows.to_dict("records"), rows.notna().to_dict("records"), strict=True):
            yield {name: _plain(value) for name, value in row.items() if present[name]}


def _plain(value: Any) -> Any:
    """Parquet gives a list as an array, and one empty cell turns a column of whole numbers into floats."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.tolist() if hasattr(value, "tolist") else value


def documents(frame: Any, text_field: str, markup: str | None) -> Iterator[dict[str, Any]]:
    """Each row as an input object, with the columns that are read. Its label in the index stands for a missing `id`."""
    by_name = {str(column).lower(): column for column in frame.columns} | {column: column for column in frame.columns}
    columns = {name: by_name[name] for name in (text_field, "id", "title", "markup") if name in by_name}
    if text_field not in columns:
        found = ", ".join(map(repr, frame.columns))
        raise OptionError(f"no column is named {text_field!r} among {found}; name one with text_field=")
    rows = records(frame[list(columns.values())].set_axis(list(columns), axis="columns"))
    usual = {text_field: None} | ({"markup": markup} if markup else {})
    return (usual | row | {"id": str(row.get("id", label))} for label, row in zip(frame.index, rows, strict=True))
