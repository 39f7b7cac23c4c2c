"""Reading a solution file."""

from pathlib import Path

from judge.errors import UserError
from judge.files import as_text, read_limited
from judge.languages import language_of
from judge.languages.base import Source

MAX_SOURCE_BYTES = 2**20
MAX_NOTEBOOK_BYTES = 32 * 2**20  # it may hold pictures
NOTEBOOK = ".ipynb"
DOCUMENTS = (".md", ".markdown", NOTEBOOK)


def is_document(path: str) -> bool:
    """Whether it is a note or a notebook, which holds code among other things."""
    return path.lower().endswith(DOCUMENTS)


def max_bytes(path: str) -> int:
    return MAX_NOTEBOOK_BYTES if path.lower().endswith(NOTEBOOK) else MAX_SOURCE_BYTES


def read_source(path: Path) -> Source:
    """The files beside it that it imports come along."""
    language = language_of(str(path))
    text = text_from(str(path), language.as_utf8(read_limited(path, MAX_SOURCE_BYTES)))
    return Source(shown_path(str(path)), text, language.companions(path, text))


def text_from(name: str, data: bytes) -> str:
    if len(data) > (limit := max_bytes(name)):
        raise UserError(f"it has {len(data):,} bytes, and the limit is {limit:,}", place=name)
    if "\0" in (text := as_text(data)):
        raise UserError("this is not UTF-8 text", "Save the source code as UTF-8.", name)
    return text


def shown_path(text: str) -> str:
    """With U+FFFD for any bytes of a file's name that are not UTF-8, which JSON cannot hold."""
    return text.encode(errors="surrogateescape").decode(errors="replace")
