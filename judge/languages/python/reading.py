"""Parsing a Python file as it was saved or pasted, and saying why one cannot be parsed."""

import ast
import functools
import re
import warnings

from judge.languages.base import Source, Unbuildable
from judge.model import Frame

FENCE = r"(?m)^[ \t]*(```|~~~)[ \t]*+\w*+[ \t]*$"
INDENTED_CODE = r"(?m)^([ \t]+)[^\s#]"
OPENING = ("def ", "async ", "class ", "@", "import ", "from ", '"""', "'''")

# What a line that cannot be parsed looks like, and what to tell its author. The first match wins.
CAUSES = {
    r"^[^#]*[\xa0\u2000-\u200f\u202f\u2060\u3000\ufeff]": (
        "It holds a non-breaking or invisible space, as code copied from a web page often does. "
        "Retype the line's spaces."
    ),
    r"^[^#]*[\u2018\u2019\u201c\u201d\u2013\u2014\u2212]": (
        "It holds typographic quotes or dashes. Retype them as plain ones."
    ),
    r"^[^#]*&(gt|lt|amp|quot|nbsp);": "It holds HTML escapes. Copy the code again as plain text.",
    r"^(<{7}|={7}|>{7})": "It is a marker of an unresolved merge conflict.",
    r"^\s*(>>>|In \[\d*\]:|[%!]+[a-z])": "It belongs to an interactive session or a notebook.",
    r"^\s*(```|~~~)": "It is a Markdown fence. Keep only the code.",
    r"^\{\\rtf": "The file is rich text. Save it as plain text.",
    r"^\s*(//|/\*|package |class \w+ *\{|(public|private|using|var|const|function) )": (
        "It looks like another language. Give the file that language's suffix, "
        "or begin a comment with #."
    ),
    r"^\W*[A-Z\d][\w.:']*( [\w,.:'()]+){2}|^\s*[^\x00-\x7f]": (
        "It reads as prose. Delete it, or begin it with #."
    ),
    r"^[^#]*[\uff01-\uff5e]": "It holds full-width punctuation. Retype it as ASCII.",
}


@functools.lru_cache(maxsize=16)
def parse(text: str) -> ast.Module | SyntaxError:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except SyntaxError as error:
        return error
    except RecursionError, MemoryError, ValueError:
        return SyntaxError("the code is nested too deeply, or is not text")


def unwrapped(text: str) -> str:
    """The code without Markdown fences around it or a margin beside it. No line moves."""
    for unwrap in (_without_fences, _without_margin):
        if isinstance(parse(text), SyntaxError):
            text = unwrap(text)
    return text


def _without_fences(text: str) -> str:
    return re.sub(FENCE, "", text)


def _without_margin(text: str) -> str:
    """Only where the file's very first indented line is the fault: nothing else is repaired."""
    error, first = parse(text), re.search(INDENTED_CODE, text)
    if not (first and isinstance(error, IndentationError) and error.msg == "unexpected indent"):
        return text
    above, below = text[: first.start()], text[first.start() :]
    if error.lineno != above.count("\n") + 1 or not below.lstrip().startswith(OPENING):
        return text
    return above + re.sub(f"(?m)^{first[1]}", "", below)


def tree_of(source: Source) -> ast.Module | Unbuildable:
    error = parse(unwrapped(source.text))
    if isinstance(error, ast.Module):
        return error
    lines = source.text.split("\n")
    line = min(error.lineno or 1, len(lines))
    code = lines[line - 1][:200]
    if isinstance(error, IndentationError):
        cause = _indentation_cause(error, source.text)
    else:
        cause = next((cause for looks, cause in CAUSES.items() if re.search(looks, code)), "")
    summary = f"{type(error).__name__} on line {line}: {error.msg[:300].rstrip('.')}"
    return Unbuildable(
        f"{summary}{'' if summary.endswith('?') else '.'} {cause}".strip(),
        [Frame(source.file_name, line, code=code.strip())],
    )


def _indentation_cause(error: IndentationError, text: str) -> str:
    margins = set("".join(re.findall(INDENTED_CODE, text)))
    if len(margins) > 1 or isinstance(error, TabError):
        return "The file mixes tabs and spaces. Indent it with one or the other."
    return ""
