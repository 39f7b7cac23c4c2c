"""What a file's code declares, as far as it shows which problem is solved."""

import functools
import re

from judge.discovery.vocabulary import words
from judge.languages import language_for
from judge.languages.base import Function, Source, Unbuildable
from judge.languages.entry import classes_for, is_callable_as, is_version_of
from judge.values.signature import Signature

# The first function of one of LeetCode's templates, in a file that cannot be parsed.
TEMPLATE = re.compile(
    r"\bclass Solution\w*+(?:\(\w*+\))?(?:(?://|#)[^\n]*+|[^(/#]){0,400}?\b(\w++)\s*+\("
    r"|\bvar (\w++) = function\b"
)
# As in `func maxDepth(root *TreeNode) int`, or `function maxDepth(root: TreeNode): number`.
DECLARES_RESULT = re.compile(r"func(?:tion)? \w++\([^)]++\)[\s:]*+(?!void)[\w*\[]")
READS_INPUT = re.compile(r"\b(?:input\(|stdin\b|cin\s*+>>|scanf\(|System\.in\b)")
MAX_METHODS, MAX_GUESSED = 50, 20_000
# How a type is declared, in any language, and the types of a signature that it can stand for.
DECLARED_TYPES = {
    r"\bTreeNode\b": {"TreeNode"},
    r"\bListNode\b": {"ListNode"},
    r"\b_?Node\b": {"GraphNode"},
    r"\b(str|[sS]tring)\b": {"string", "char"},
    r"\b(int|long|Integer)\b": {"int", "long"},
}


class Code:
    def __init__(self, source: Source) -> None:
        self.text = source.text
        functions = language_for(source).functions(source)
        self.is_parsed = not isinstance(functions, Unbuildable)
        self.functions = _guessed(self.text) if isinstance(functions, Unbuildable) else functions
        self.helpers = {function.name for function in self.functions if function.helper}
        self._lines = self.text.split("\n")

    @functools.cached_property
    def words(self) -> set[str]:
        return words(self.text)

    @property
    def reads_input(self) -> bool:
        """As a program for a contest does."""
        return bool(READS_INPUT.search(self.text))

    @functools.cached_property
    def outermost(self) -> list[Function]:
        """The functions that could be the solution. A helper is one only if there is no other."""
        kept = [
            function
            for function in self.functions
            if not function.name.startswith(("main", "test", "__"))
            if function.arities or not function.assigned
        ]
        kept = [f for f in kept if is_in_solution(f)] or kept
        kept = [f for f in kept if not f.assigned] or kept
        # A method that returns nothing is listed as a helper, and those that it calls are not.
        uncalled = [f for f in kept[:MAX_METHODS] if is_in_solution(f) and not self._is_called(f)]
        if self.is_parsed and any(function.helper for function in uncalled):
            return uncalled
        return [f for f in kept if not f.helper] or kept[:1]

    @functools.cached_property
    def outer_names(self) -> set[str]:
        """The names of the outermost functions, and of their classes."""
        return {name for function in self.outermost for name in (function.name, function.owner)}

    def _is_called(self, function: Function) -> bool:
        definitions = {f.line for f in self.functions if f.name == function.name}
        return self.text.count(f"{function.name}(") > len(definitions)

    def entries(self, signature: Signature) -> list[tuple[Function, bool]]:
        """What could be an entry point of this kind, and whether it has the right parameters."""
        if signature.methods and self.is_parsed:
            whole = {entry.name for entry in classes_for(self.functions, signature)}
            lines = {f.owner: f.line for f in reversed(self.functions) if f.owner}
            return [(Function(name, "", lines[name], range(0)), name in whole) for name in lines]
        is_whole = all(
            any(is_version_of(function.name, half) for function in self.functions)
            for half in (signature.halves if signature.round_trip else [])
        )
        pairs = [(f, is_whole and is_callable_as(f, signature)) for f in self.functions]
        return [(function, fits) for function, fits in pairs if fits or not function.assigned]

    def parameters(self, function: Function) -> str:
        """As they are written: all from the function's name to the closing bracket."""
        start = max(function.line - 1, 0)
        text = " ".join(line[:400] for line in self._lines[start : start + 8])  # it may be minified
        return text.partition(function.name)[2].partition(")")[0]

    def contradicts(self, function: Function, signature: Signature) -> bool:
        """Whether it is declared with a type that the signature does not have."""
        if signature.methods:
            return False
        types = {parameter.type.leaf.kind for parameter in signature.passed}
        parameters = self.parameters(function)
        is_binary = ".left" in self.text or "->left" in self.text
        is_n_ary = "TreeNode" in types and "children" in self.words and not is_binary
        return is_n_ary or any(
            re.search(declared, parameters) and not kinds & types
            for declared, kinds in DECLARED_TYPES.items()
        )

    def is_in_leetcodes_style(self, function: Function) -> bool:
        is_mixed_case = re.search(r"[a-z][A-Z0-9]|.[A-Z][a-z]", function.name)
        return bool(is_mixed_case) or self._is_in_a_template(function)

    def looks_like_an_entry(self, function: Function, *, beside_class: bool) -> bool:
        """A free function such as `medianSlidingWindow` may be a demo's helper. It counts if it
        declares a result, as in Go's and TypeScript's templates, or if a class is the solution."""
        if self._is_in_a_template(function):
            return True
        heading = "".join(self._lines[function.line - 1 : function.line])[:400]
        is_free = beside_class and not function.owner and function.arities.start > 0
        is_camel_case = re.match(r"[a-z]+[A-Z]", function.name)
        return bool(is_camel_case and (is_free or DECLARES_RESULT.match(heading)))

    def _is_in_a_template(self, function: Function) -> bool:
        """LeetCode's: a method of Solution, or JavaScript's `var twoSum = function`."""
        return is_in_solution(function) or "= function" in self.parameters(function)


def is_in_solution(function: Function) -> bool:
    return function.owner.startswith("Solution")


def _guessed(text: str) -> list[Function]:
    """Of a file that cannot be parsed: whatever looks like a definition, with any parameters."""
    template = TEMPLATE.search(text)
    first = template and (template[1] or template[2])
    owner = "Solution" * ("class Solution" in text)
    found: dict[str, Function] = {}
    for line, code in enumerate(text.split("\n"), 1):
        for groups in re.findall(r"(?<![.\w])(\w++)\s*+[(=]|\b(?:def|class)\s+(\w+)", code):
            name = "".join(groups)
            is_helper = name != first if first else code[0].isspace()
            found.setdefault(name, Function(name, owner, line, range(100), helper=is_helper))
    found.pop("Solution", None)
    return list(found.values())[:MAX_GUESSED]
