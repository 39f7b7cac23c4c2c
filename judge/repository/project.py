"""Finding the project of the working folder. Settings in a judged folder are never read."""

import re
from pathlib import Path

from judge.files import as_text, read_limited

MAX_BYTES = 2**20


def project_file() -> Path | None:
    return nearest_file("pyproject.toml")


def nearest_file(name: str) -> Path | None:
    """At or above the working folder, up to the top of its repository."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (file := folder / name).is_file():
            return file
        if (folder / ".git").exists():
            break
    return None


def configured_text(file: Path) -> str:
    """Empty unless the file may have a `[tool.judge]`, so that most runs parse no TOML."""
    text = as_text(read_limited(file, MAX_BYTES))
    return text if re.search(r"(?i)\btool\W+judge\b|\[\s*tool\s*\]", text) else ""


def repository_top(path: Path) -> Path | None:
    return next((folder for folder in (path, *path.parents) if (folder / ".git").exists()), None)
