"""Reasons for failing that lie in the Python itself, whatever the problem."""

import ast
import re

from judge.languages.base import Source
from judge.languages.python.definitions import Def
from judge.languages.python.reading import parse, unwrapped
from judge.model import Failure, Finding

# Errors that only Python 2 code causes.
PYTHON_2_ERRORS = (
    r"Missing parentheses in call to '(print|exec)'|parameters cannot be parenthesized"
    r"|for >>: 'builtin_function_or_method' and '_io\."
    r"|name '(xrange|unichr|unicode|raw_input|basestring|long|cmp|izip|imap|ifilter)' is not def"
    r"|attribute '(has_key|(iter|view)(items|keys|values))'"
    r"|'(sys|string|itertools)' has no attribute '(maxint|(lower|upper)case|letters|i(zip|map))'"
    r"|name '(maxint|lowercase|letters|izip|imap|ifilter)' from '(sys|string|itertools)'"
    r"|No module named '(Queue|sets|c?StringIO|cPickle)'"
)
# Errors that it may cause, which count only beside a line that is surely Python 2.
AMBIGUOUS_ERRORS = r"(Syntax|Tab|Indentation)Error|'(map|filter|zip|range|float|dict_\w+)'"
PYTHON_2_LINE = (
    r"(?m)^[ \t]*print [\w\"']|\A#!.*python2"
    r"|^[^#\"'\n]*(\bxrange\(|\.has_key\(|\.iteritems\(|\bsys\.maxint\b| <> |\b\d+L\b)"
)
# Python 3 reads the name as one more class to catch, and fails only when it tries this handler.
OLD_HANDLER = r"\s*except\b[^:,]*(\([^:]*\))?, *[a-z_]\w* *:"
DOCSTRING = r"(?s)(\"{3}|'{3}).*?(?:\1|\Z)"


def findings(source: Source, failure: Failure) -> list[Finding]:
    found = [_empty_template(source), _python_2(source, failure), _missing_package(failure)]
    return [finding for finding in found if finding][:1]


def _python_2(source: Source, failure: Failure) -> Finding | None:
    code = re.sub(DOCSTRING, lambda text: "0" + "\n" * text[0].count("\n"), source.text)
    error = f"{failure.error}: {failure.message}"
    if re.search(PYTHON_2_ERRORS, error):
        undefined = re.search(r"name '(\w+)' is not def", failure.message)
        # A file may have a `cmp` or a `long` of its own, and use it out of its scope.
        if undefined and re.search(rf"\bdef {undefined[1]}\b|\b{undefined[1]} *=(?!=)", code):
            return None
        line = failure.line or None
    elif failure.error in ("NameError", "TypeError") and _is_old_handler(code, failure.line):
        line = failure.line
    elif (
        re.search(AMBIGUOUS_ERRORS, error)
        and (sign := re.search(PYTHON_2_LINE, code))
        and not re.search(r"\bxrange *= *range\b", code)
    ):
        line = code.count("\n", 0, sign.start()) + 1
    else:
        return None
    return Finding(
        id="python-2",
        title="Written for Python 2",
        message="This file is Python 2, and the judge runs Python 3.",
        hint="Use print(...), range and //. Mind that map and filter no longer give lists.",
        line=line,
    )


def _is_old_handler(code: str, line: int) -> bool:
    return any(re.match(OLD_HANDLER, text) for text in code.split("\n")[line - 1 : line])


def _missing_package(failure: Failure) -> Finding | None:
    # If the name has a dot, the package itself was found.
    missing = re.search(r"No module named '(\w+)'", failure.message)
    return missing and Finding(
        id="missing-package",
        title=f"Imports {missing[1]}",
        message=(
            "A solution can import the standard library, sortedcontainers, the modules in its own "
            "folder, and NumPy if that is installed beside the judge. Other packages are out of "
            "its reach, even if they are installed."
        ),
        hint=f"Remove the import of {missing[1]}, or put its source beside the solution.",
        line=failure.line or None,
    )


def _empty_template(source: Source) -> Finding | None:
    text = unwrapped(source.text)
    tree = parse(text)
    # LeetCode's template has no body at all, and so cannot be parsed until it is given one.
    if isinstance(tree, IndentationError) and (at := re.search(r"on line (\d+)", tree.msg)):
        lines = text.split("\n")
        lines[int(at[1]) - 1] = re.sub(r":\s*(#.*)?$", ": pass", lines[int(at[1]) - 1])
        tree = parse("\n".join(lines))
    if isinstance(tree, SyntaxError):
        return None
    written = [
        node
        for node in ast.walk(tree)
        if isinstance(node, Def) and not node.name.startswith(("main", "test", "__"))
    ]
    if any(isinstance(node, ast.Lambda) for node in ast.walk(tree)):
        return None
    if not written or not all(_does_nothing(part) for node in written for part in node.body):
        return None
    return Finding(
        id="empty-template",
        title="Nothing written yet",
        message=f"{written[0].name} has no body: this is still the template.",
        hint="Write the solution there, save the file, and run it again.",
        line=written[0].lineno,
    )


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Raise() | ast.Expr(value=ast.Constant()):
            return True
        case ast.Return(value=None | ast.Constant(value=None)):
            return True
    return False
