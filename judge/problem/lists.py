"""A list argument kept in a file, as editors and spreadsheets save it."""

import itertools
import re
from pathlib import Path
from typing import Any

from judge.errors import UserError
from judge.files import as_text
from judge.values.notation import NULLS, Name, Unreadable, read_items, typed_item
from judge.values.signature import Parameter
from judge.values.types import NODES

Row = tuple[int, list[str]]  # a line's number, and its cells
CELL = re.compile(r"""\s*?("[^"]*"|'[^']*'(?=\s*(?:[,;\t]|$))|[^,;\t]*) *(?:[,;\t]|$)""")
COMMENT = re.compile(r"(^|\s)#.*")
HEADER_ROWS = 3
HEAD_LINES = 10  # in a plain list of one item a line, only these need a closer look
NAMED = re.compile(r"\s*\w+\s*=\s*\[")


def read_list(path: Path, data: bytes, parameter: Parameter) -> tuple[list[Any], str]:
    """The items, and a note on the lines that were not plainly items."""
    text, kind = as_text(data), parameter.type
    if "\0" in text:
        raise UserError("this is not UTF-8 text", "Save it as UTF-8 text or CSV.", str(path))
    is_flat = kind.depth == 1 and kind.leaf.kind not in NODES
    if NAMED.match(text) or (not is_flat and text.lstrip().startswith("[")):
        return _pasted(path, text, parameter), ""
    if is_flat and kind.leaf.kind in ("string", "char"):
        return _texts(path, text.split("\n"), parameter)
    return _table(path, _rows(text.split("\n")), parameter)


def _pasted(path: Path, text: str, parameter: Parameter) -> list[Any]:
    """`root = [3,9,20,null,null,15,7]`, or a list of lists with a row in brackets on each line."""
    try:
        items = [item for item in read_items(text) if not isinstance(item, Name)]
        whole = items[0] if len(items) == 1 else items
        return list(typed_item(whole, parameter.type, parameter.key))
    except Unreadable as error:
        raise UserError(str(error), place=str(path)) from None


def _table(path: Path, rows: list[Row], parameter: Parameter) -> tuple[list[Any], str]:
    """A list of lists has a row on each line. In a flat list, the lines mean nothing."""
    kind, skipped = parameter.type, []
    if kind.leaf.kind not in ("string", "char"):
        skipped = [number for number, _ in itertools.takewhile(_is_title, rows)]
    is_nested = kind.depth + (kind.leaf.kind in NODES) + (kind.leaf.kind == "GraphNode") > 1
    values = []
    for line, cells in rows[len(skipped) :]:
        items = [*_items(cell) for cell in cells]
        if kind.leaf.kind == "char" and len(items) == 1:
            items = list(items[0])  # a row of a grid, such as 11010
        try:
            values += typed_item([items] if is_nested else items, kind, parameter.key)
        except Unreadable as error:
            raise UserError(str(error), place=f"{path}:{line}") from None
    return values, _skipped_text(path, skipped)


def _texts(path: Path, lines: list[str], parameter: Parameter) -> tuple[list[str], str]:
    if all(line.isalnum() or not line for line in lines[HEAD_LINES:]):
        rows, rest = _rows(lines[:HEAD_LINES]), list(filter(None, lines[HEAD_LINES:]))
    else:
        rows, rest = _rows(lines), []
    rows, skipped = _without_prose(rows, len(rest))
    doubt = ""
    if header := _header(rows, parameter):
        row, column = header
        number, cells = rows[row]
        if path.suffix.lower() in (".csv", ".tsv") or _is_heading(cells[column]):
            skipped += [number for number, _ in rows[: row + 1]]
            rows = [(number, cells[column : column + 1]) for number, cells in rows[row + 1 :]]
        else:
            doubt = f"took `{cells[column]}` on line {number} as an item (put # before a heading)"
    items = [item for _, cells in rows for cell in cells for item in _items(cell)] + rest
    return items, "; ".join(filter(None, [_skipped_text(path, sorted(skipped)), doubt]))


def _rows(lines: list[str]) -> list[Row]:
    rows = []
    for number, line in enumerate(lines, 1):
        if (bare := line.strip()).isalnum():
            rows.append((number, [bare]))
            continue
        cells = [cell.strip() for cell in CELL.findall(COMMENT.sub("", line).strip(" []"))]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((number, cells))
    return rows


def _is_quoted(cell: str) -> bool:
    return len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'"


def _items(cell: str) -> list[str]:
    return [cell[1:-1]] if _is_quoted(cell) else cell.split()


def _without_prose(rows: list[Row], plain_lines: int) -> tuple[list[Row], list[int]]:
    """Where spaces do not separate most items, a line that has them is a title or a phrase."""
    prose = {
        number
        for number, cells in rows
        if any(" " in cell and not _is_quoted(cell) for cell in cells)
    }
    others = [row for row in rows if row[0] not in prose]
    if plain_lines + sum(len(cells) for _, cells in others) > len(prose):
        return others, list(prose)
    return rows, []


def _header(rows: list[Row], parameter: Parameter) -> tuple[int, int] | None:
    """The row and column that name the parameter, with only headings above."""
    names = {name.lower().removesuffix("s") for name in (parameter.key, parameter.code_name)}
    for row, (_, cells) in enumerate(rows[: min(HEADER_ROWS, len(rows) - 1)]):
        for column, cell in enumerate(cells):
            if cell.strip("\"':").lower().removesuffix("s") in names:
                return row, column
        if not all(map(_is_heading, cells)) or (len(cells) == 1 and cells[0].isalnum()):
            break
    return None


def _is_heading(cell: str) -> bool:
    return not (cell.isalpha() and cell.islower())


def _is_title(row: Row) -> bool:
    first = row[1][0].lstrip("\"'").lower()
    return first[:1].isalpha() and first.partition(" ")[0] not in (*NULLS, "true", "false")


def _skipped_text(path: Path, numbers: list[int]) -> str:
    if len(numbers) > 1:
        return f"skipped {len(numbers):,} lines of {path.name} as titles or phrases"
    return f"skipped line {numbers[0]} of {path.name} as a title" if numbers else ""
