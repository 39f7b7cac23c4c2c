"""Python for `judge.syntax.edits`: its parts, from `ast`, and its own traps."""

import ast
from collections.abc import Iterator

from judge.languages.python.mutations import slips, spans_in
from judge.languages.python.reading import unwrapped
from judge.syntax.edits.editor import Editor
from judge.syntax.edits.parts import Part
from judge.syntax.edits.style import Edit, Style

KINDS = {
    "function": (ast.FunctionDef, ast.Lambda),
    "if": (ast.If,),
    "while": (ast.While,),
    "for": (ast.For,),
    "statement": (ast.Expr,),
    "return": (ast.Return,),
    "jump": (ast.Break, ast.Continue),
    "assignment": (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.NamedExpr),
    "operation": (ast.BinOp, ast.BoolOp, ast.Compare),
    "unary": (ast.UnaryOp,),
    "choice": (ast.IfExp,),
    "call": (ast.Call,),
    "index": (ast.Subscript,),
    "member": (ast.Attribute,),
    "sequence": (ast.Tuple, ast.List, ast.Set),
    "comprehension": (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp),
    "name": (ast.Name, ast.arg),
}
KIND_OF: dict[type, str] = {node: kind for kind, nodes in KINDS.items() for node in nodes}
CONSTANTS = {bool: "truth", int: "number", str: "text"}
IDLE_FIELDS = ("annotation", "returns", "decorator_list")
MUTANT_COST = 6  # where no rule rates it as likelier


def _parts(text: str) -> Part:
    code = unwrapped(text)
    span_of, tree = spans_in(code), ast.parse(code)

    def converted(node: ast.AST, outer: frozenset[str]) -> list[Part]:
        """`outer` has the names that `nonlocal` or `global` has taken from another scope."""
        if isinstance(node, ast.FunctionDef):
            taking = (one for one in node.body if isinstance(one, ast.Nonlocal | ast.Global))
            outer = frozenset(*one.names for one in taking)
        parts: list[Part] = []
        for role, value in ast.iter_fields(node):
            nodes = value if isinstance(value, list) else [value]
            nodes = [one for one in nodes if isinstance(one, ast.AST) and role not in IDLE_FIELDS]
            found = [*converted(one, outer) for one in nodes]
            for part in found if role in ("test", "ifs") else ():
                part.is_condition = True
            if nodes and isinstance(nodes[0], ast.stmt):
                found = [Part("block", code, found[0].start, found[-1].end, found)]
            parts += found
        if not hasattr(node, "lineno"):
            return parts
        (start, end), kind = span_of(node), KIND_OF.get(type(node), "")
        if isinstance(node, ast.Attribute):
            parts.append(Part("word", code, end - len(node.attr), end))
        elif isinstance(node, ast.Constant):
            kind = CONSTANTS.get(type(node.value), "")
        elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
            parts[1:] = parts[1].parts
        elif isinstance(node, ast.arg):
            end = start + len(node.arg)
        is_stored = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        declares = isinstance(node, ast.arg) or (is_stored and code[start:end] not in outer)
        parts.sort(key=lambda part: part.start)
        return [Part(kind, code, start, end, parts, declared="" if declares else None)]

    return Part("", code, 0, len(code), [*converted(one, frozenset()) for one in tree.body])


def _mutations(text: str) -> Iterator[Edit]:
    """What undoes a slip is much like the slip."""
    return (Edit(MUTANT_COST, start, end, new) for _, start, end, new in slips(text))


STYLE = Style(
    typed=False,
    indented=True,
    ending="",
    conjunction="and",
    negation="not ",
    length="len({})",
    push="append",
    infinities=("float('inf')", "float('-inf')"),
    wrappers=(
        *("sorted({})", "{}[:]", "len({})", "{}[::-1]", "set({})", "list({})", "[{}]"),
        *("{}.values()", "{}[1:]", "int({})", "str({})"),
    ),
    openings=("{}.sort()", "if not {}: return 0", "if not {}: return []", "if not {}: return None"),
    words=(
        *("any all", "pop popleft", "append appendleft extend", "keys values items"),
        *("bisect_left bisect_right", "isalnum isalpha isdigit", "lower upper"),
        *("set list tuple sorted Counter", "remove discard", "index rindex", "find rfind"),
    ),
    idioms=(
        (1, r"\[(\[.*|set\(\))\] \* (.+)", r"[\1 for _ in range(\2)]"),
        (2.5, r"(.+)\.pop\(\)", r"\1.pop(0)"),
        (2.5, r"(.+)\.pop\(0\)", r"\1.pop()"),
        (2, r"(.+)\.popitem\(\)", r"\1.popitem(last=False)"),
        (2, r"(.+) / (.+)", r"\1 // \2"),
        (3, r"(.+) is (?!not|None)(.+)", r"\1 == \2"),
        (4, r"\{\}|dict\(\)", "defaultdict(int)"),
        (4, r"\{\}|dict\(\)", "defaultdict(list)"),
        (2, r"\{\}", "set()"),
        (3, r"range\(([^,]+)\)", r"range(1, \1)"),
        (3, r"range\([^,()]+, ([^,]+)\)", r"range(\1)"),
        (5, r"range\(.*\)", r"reversed(\g<0>)"),
        (4, r"(?s)(for \w+, \w+ in )([\w.]+)(:.*)", r"\1enumerate(\2)\3"),
        (4, r"(?s)(for \w+, \w+ in )([\w.]+)(:.*)", r"\1\2.items()\3"),
        (4, r"(?s)(for \w+ in )([\w.]+)(:.*)", r"\1range(len(\2))\3"),
        (2, r"sorted\((\w+)\)", r"\1.sort()"),
        (1, r"(\w+) = \1(\.(?:sort|reverse|append|add|extend)\(.*)", r"\1\2"),
        (5, r"(\w+) = (.+)", r"\1[:] = \2"),
        (1, r"[\w.\[\]]+\.(lower|upper|pop|popleft|sort|isalnum|copy|items)", r"\g<0>()"),
        (5, r"not ([\w.]+)", r"\1 is None"),
        (4, r"""([\w.]+) == (?:\(\)|\[\]|""|''|None)""", r"not \1"),
        (1, r"(?s)(for \w+ in )(len\(\w+\))(:.*)", r"\1range(\2)\3"),
        (4, r"enumerate\(([^,]+)\)", r"enumerate(\1, 1)"),
        (4, r"(.+)\[([^:]+):\]", r"\1[:\2]"),
        (4, r"(.+)\[:([^:]+)\]", r"\1[\2:]"),
        (5, r"(sorted\([^,]+|m(?:in|ax)\(.+)\)", r"\1, key=len)"),
        (5, r"(sorted\([^,]+)\)", r"\1, key=lambda item: item[1])"),
        (5, r"(sorted\(.+)\)", r"\1, reverse=True)"),
        (5, r"(.+\.sort\()\)", r"\1key=lambda item: item[1])"),
        (5, r"(.+\.sort\()\)", r"\1reverse=True)"),
        (5, r"(\[.+ for (?:\w+, )?(\w+) in (?!range)(?:(?! if ).)+)\]", r"\1 if \2]"),
    ),
    selector='judgeEdit = __import__("os").stat(__import__("os").environ["JUDGE_EDIT"]).st_size',
)
EDITOR = Editor(_parts, STYLE, _mutations)
