"""A file's tokens, less all that can change while the program stays the same.

Comments, layout, punctuation, imports, modifiers and optional types are left out. Each function is
a run of its own, so that their order does not matter. The grammars name their nodes much alike, so
one set of tables serves every language. A file with syntax errors has tokens too.
"""

import functools
import importlib
import re
from typing import TYPE_CHECKING, NamedTuple

from judge.syntax.tree import FENCE, as_ascii, blank

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

MOST_TOKENS = 10_000
NAME = "<name>"

LEFT_OUT = {
    *("comment", "line_comment", "block_comment", "html_comment", "hash_bang_line"),
    *("import_statement", "import_from_statement", "future_import_statement", "import_declaration"),
    *("package_declaration", "package_clause", "preproc_include", "using_declaration"),
    *("modifiers", "access_specifier", "accessibility_modifier", "type_qualifier"),
    *("type", "type_annotation", "line_continuation", "pass_statement"),
    *("var", "let", "const", "export", "final", "->", "\n", "\0", *"(){}],;:."),
}
FUNCTIONS = {
    *("function_definition", "function_declaration", "generator_function_declaration"),
    *("method_definition", "method_declaration", "constructor_declaration"),
    *("class_definition", "class_declaration", "class_specifier", "struct_specifier"),
    *("decorated_definition", "type_declaration"),
}
# These are functions too where they are given a name, as in `const search = (word) => {...}`.
LAMBDAS = {"arrow_function", "function_expression", "lambda_expression", "func_literal"}
BINDINGS = {"variable_declarator", "init_declarator", "assignment_expression", "field_definition"}
BLOCKS = {
    *("if_statement", "while_statement", "do_statement", "for_statement", "for_in_statement"),
    *("enhanced_for_statement", "for_range_loop"),
}
ARGUMENTS = {"argument_list", "arguments"}
TEXTS = {
    *("string", "string_literal", "raw_string_literal", "interpreted_string_literal"),
    *("template_string", "char_literal", "character_literal", "rune_literal"),
}


class Token(NamedTuple):
    kind: str  # a keyword, operator, literal or library function as written; otherwise NAME
    start: int
    end: int


def tokens(text: str, language: str) -> list[list[Token]]:
    """A run for each function and class, and one for the rest: MOST_TOKENS in all, at most."""
    shown = re.sub(FENCE, lambda fence: blank(fence[0]), text, flags=re.M)
    runs: list[list[Token]] = [[]]
    waiting: list[tuple[Node | Token, list[Token]]] = [
        (_parser(language).parse(as_ascii(shown)).root_node, runs[0])
    ]
    count = 0
    while waiting and count < MOST_TOKENS:
        node, run = waiting.pop()
        if isinstance(node, Token):
            run.append(node)
            count += 1
            continue
        kind = node.type
        if kind in LEFT_OUT:
            continue
        if kind in TEXTS or not (children := node.children):
            start, end = node.byte_range
            if kind.endswith("identifier"):
                run.append(Token(NAME, start, end))
            elif kind in TEXTS:
                run.append(Token('"' + text[start:end].strip("\"'`"), start, end))
            elif start < end:
                run.append(Token(text[start:end], start, end))
            count += 1
            continue
        if kind in FUNCTIONS or (kind in BINDINGS and children[-1].type in LAMBDAS):
            runs.append(run := [])
        elif kind in BLOCKS:
            waiting.append((Token("<end>", node.end_byte, node.end_byte), run))
        elif kind in ARGUMENTS:
            run.append(Token("<call>", node.start_byte, node.start_byte))
        elif kind == "expression_statement" and children[0].type in TEXTS:
            continue  # a docstring
        waiting += [(child, run) for child in reversed(children)]
    return [run for run in runs if run]


@functools.cache
def _parser(language: str) -> "Parser":
    from tree_sitter import Language, Parser

    package = importlib.import_module(f"tree_sitter_{language}")
    load = getattr(package, f"language_{language}", None) or package.language
    return Parser(Language(load()))
