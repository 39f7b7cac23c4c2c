"""Reading the YAML files of grading with the reader of specs, which bounds and places errors."""

import re
from pathlib import Path

from judge.errors import UserError
from judge.problem.document import Document


def read_mapping(path: Path, text: str, hint: str) -> Document:
    """`hint` says what the file should hold. It stands in for any advice on specs."""
    # Gradescope ends a document in the middle of its metadata.
    text = re.sub(r"(?m)^(---|\.\.\.)[ \t]*$", "", text)
    try:
        return Document(path, text.encode())
    except UserError as error:
        raise UserError(error.cause, hint, error.place) from None
