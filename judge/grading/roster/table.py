"""Reading a CSV file as a course site or a spreadsheet saved it, and writing it again."""

import codecs
import csv
import io
import itertools
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from msgspec import Struct
lazy from bs4.dammit import UnicodeDammit

from judge.errors import UserError
from judge.files import read_limited

MAX_BYTES, MAX_ROWS, MAX_CELLS = 32 * 2**20, 50_000, 3_000_000
HEADER_WITHIN = 20  # rows, since people put a title above it
DELIMITERS = {",": "comma", ";": "semicolon", "\t": "tab"}
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .zip; .xls
NUMBER = re.compile(r"(?P<whole>-?\d{1,3}(?:[ .,]\d{3}){0,3}?|-?\d{1,12})(?:[.,](?P<part>\d+))?")
AGAIN = "Export it again, and give the file as it came, without saving it from a spreadsheet."


class Table(Struct, frozen=True, kw_only=True):
    """Every row is as wide as the header. Titles, and empty rows and columns, are left out."""

    path: Path
    header: list[str]
    rows: list[list[str]]
    lines: list[int]  # on which each row starts
    delimiter: str
    encoding: str
    newline: str

    @property
    def names(self) -> list[str]:
        return [" ".join(name.split()) for name in self.header]

    def find(self, *names: str) -> int | None:
        """The first column with one of these names, in any letter case."""
        wanted = {name.casefold() for name in names}
        return next((at for at, name in enumerate(self.names) if name.casefold() in wanted), None)

    def cells(self, column: int | None) -> list[str]:
        """A column that the table lacks is blank."""
        return ["" if column is None else row[column].strip() for row in self.rows]

    def error(self, cause: str, hint: str, row: int | None = None) -> UserError:
        line = "" if row is None else f":{self.lines[row]}"
        return UserError(cause, hint, f"{self.path}{line}")

    def written(self, column: int, cells: dict[int, str]) -> bytes:
        """With `cells`, by row, put into `column`. Importers expect UTF-8."""
        rows = (
            [*row[:column], cells.get(at, row[column]), *row[column + 1 :]]
            for at, row in enumerate(self.rows)
        )
        text = "".join(map(self._line, itertools.chain([self.header], rows)))
        return text.encode("utf-8-sig" if self.encoding == "utf-8-sig" else "utf-8")

    def _line(self, row: list[str]) -> str:
        # The writer quotes a carriage return in a cell only if its own lines end with one.
        csv.writer(text := io.StringIO(), delimiter=self.delimiter).writerow(row)
        return text.getvalue().removesuffix("\r\n") + self.newline


def number(cell: str) -> Decimal | None:
    """Both `1,234.50` and `1.234,50`. As in Canvas, the last mark is the decimal one."""
    if not (match := NUMBER.fullmatch(" ".join(cell.split()))):
        return None
    return Decimal(f"{re.sub('[ .,]', '', match['whole'])}.{match['part'] or 0}")


def readings(path: Path) -> Iterator[Table]:
    """The file as a table for each delimiter that makes one, the likeliest first.

    If the caller takes none of them, raises what went wrong with the likeliest.
    """
    text, encoding = _decoded(path)
    errors = []
    for delimiter in sorted(DELIMITERS, key=text.count, reverse=True):
        try:
            if table := _table(path, text, encoding, delimiter):
                yield table
        except UserError as error:
            errors.append(error)
    if errors:
        raise errors[0]


def _decoded(path: Path) -> tuple[str, str]:
    data = read_limited(path, MAX_BYTES)
    if data.startswith(WORKBOOK_STARTS):
        hint = "Export the grades as CSV (in Moodle, `Plain text file`), or save it as `CSV UTF-8`."
        raise UserError("this is a workbook or a zip, and not a CSV file", hint, str(path))
    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    if read.unicode_markup is None or "\0" in read.unicode_markup:
        raise UserError("this is not text in UTF-8, UTF-16 or Windows-1252", AGAIN, str(path))
    has_mark = data.startswith(codecs.BOM_UTF8)
    return read.unicode_markup, "utf-8-sig" if has_mark else read.original_encoding or "utf-8"


def _records(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with its line."""
    csv.field_size_limit(MAX_BYTES)  # a Moodle worksheet holds whole essays
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    line, count, width = 1, 0, 0
    try:
        for row in reader:
            if "".join(row).strip():
                count, width = count + 1, max(width, len(row))
                if count > MAX_ROWS or count * width > MAX_CELLS:
                    cause = f"the limits are {MAX_ROWS:,} rows and {MAX_CELLS:,} cells"
                    raise UserError(cause, "Export fewer sections or assignments.", str(path))
                yield line, row
            line = reader.line_num + 1
    except csv.Error:
        raise UserError("this row's quotation marks do not pair", AGAIN, f"{path}:{line}") from None


def _table(path: Path, text: str, encoding: str, delimiter: str) -> Table | None:
    if delimiter not in text:
        return None
    records = list(_records(path, text, delimiter))
    filled = [sum(bool(cell.strip()) for cell in row) for _, row in records[:HEADER_WITHIN]]
    if max(filled, default=0) < 2:
        return None
    start = next(at for at, count in enumerate(filled) if 2 * count > max(filled))
    (_, header), *body = records[start:]
    named = [at for at, name in enumerate(header) if name.strip()]
    unnamed = set(range(max(len(row) for _, row in records))).difference(named)
    for line, row in body:
        if any(row[at].strip() for at in unnamed if at < len(row)):
            raise UserError("this row has a cell under no heading", AGAIN, f"{path}:{line}")
        row[:] = [row[at] if at < len(row) else "" for at in named]
    return Table(
        path=path,
        header=[header[at] for at in named],
        rows=[row for _, row in body],
        lines=[line for line, _ in body],
        delimiter=delimiter,
        encoding=encoding,
        newline="\r\n" if "\r\n" in text[: text.find("\n") + 1] else "\n",
    )
