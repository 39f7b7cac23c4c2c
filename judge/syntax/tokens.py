"""A file's tokens, less what can change while the program stays the same.

Comments, layout, punctuation, imports, modifiers and optional types are left out. Each function is
a run of its own, so that their order does not matter. The grammars name their nodes much alike, so
one set of tables serves every language. A file with syntax errors has tokens too.
"""

import functools
import importlib
import re

from msgspec import Struct
lazy from tree_sitter import Language, Node, Parser

from judge.syntax.tree import FENCE, as_ascii, blank

MOST_TOKENS = 10_000
CALL, END = "<call>", "<end>"  # these stand for brackets, and for the end of an indented block

LEFT_OUT = {
    *("comment", "line_comment", "block_comment", "html_comment", "hash_bang_line"),
    *("import_statement", "import_from_statement", "future_import_statement", "import_declaration"),
    *("package_declaration", "package_clause", "preproc_include", "using_declaration"),
    *("modifiers", "access_specifier", "accessibility_modifier", "type_qualifier"),
    *("type", "type_annotation", "line_continuation", "pass_statement"),
    *("string_start", "string_end", "var", "let", "const", "export", "\n", "\0", *"(){}],;:"),
}
DEFINITIONS = {
    *("function_definition", "function_declaration", "generator_function_declaration"),
    *("method_definition", "method_declaration", "constructor_declaration", "decorated_definition"),
    *("class_definition", "class_declaration", "class_specifier", "struct_specifier"),
    *("record_declaration", "interface_declaration", "enum_declaration", "enum_specifier"),
    *("type_spec", "type_alias", "type_alias_declaration", "alias_declaration", "type_definition"),
}
# Together, these are a definition too: `const search = (word) => {...}`.
BINDINGS = {"variable_declarator", "assignment_expression", "field_definition"}
LAMBDAS = {"arrow_function", "function_expression"}
BLOCKS = {
    *("if_statement", "while_statement", "do_statement", "for_statement", "for_in_statement"),
    *("enhanced_for_statement", "for_range_loop"),
}
ARGUMENTS = {"argument_list", "arguments"}
TEXTS = {
    *("string", "string_literal", "raw_string_literal", "interpreted_string_literal"),
    *("template_string", "char_literal", "character_literal", "rune_literal"),
}
INSERTIONS = {"interpolation", "template_substitution"}  # code inside a text


class Token(Struct, gc=False):
    text: str
    start: int
    end: int
    chosen: bool = False  # a name that the author was free to choose, unlike `append` or `HashSet`


def tokens(text: str, language: str) -> list[list[Token]]:
    """A run for each definition, and one for the rest. It stops after MOST_TOKENS in all."""
    shown = re.sub(FENCE, lambda fence: blank(fence[0]), text, flags=re.M)
    walk = _Walk(text)
    walk.visit(_parser(language).parse(as_ascii(shown)).root_node)
    walk.find_library_names()
    return [run for run in walk.runs if run]


@functools.cache
def _parser(language: str) -> Parser:
    package = importlib.import_module(f"tree_sitter_{language}")
    load = getattr(package, f"language_{language}", None) or package.language
    return Parser(Language(load()))


class _Walk:
    def __init__(self, text: str) -> None:
        self.runs: list[list[Token]] = [[]]
        self._text = text
        self._defined: set[str] = set()  # the names of functions, classes and types
        self._types: set[int] = set()  # where the names of types start

    def visit(self, root: Node) -> None:
        """Without recursion, since a long chain of `+` is a deep tree."""
        waiting: list[tuple[Node | Token, list[Token]]] = [(root, self.runs[0])]
        room = MOST_TOKENS
        while waiting and room > 0:
            node, run = waiting.pop()
            if isinstance(node, Token):
                run.append(node)
                continue
            if (kind := node.type) in LEFT_OUT:
                continue
            children = node.children
            if not children or (kind in TEXTS and INSERTIONS.isdisjoint(c.type for c in children)):
                room -= self._add_leaf(node, kind, run)
                continue
            if kind in DEFINITIONS or (kind in BINDINGS and children[-1].type in LAMBDAS):
                self._define(node)
                self.runs.append(run := [])
            elif kind in BLOCKS:
                waiting.append((Token(END, node.end_byte, node.end_byte), run))
            elif kind in ARGUMENTS:
                run.append(Token(CALL, node.start_byte, node.start_byte))
            elif kind == "expression_statement" and children[0].type in TEXTS:
                continue  # a docstring
            waiting += [(child, run) for child in reversed(children)]

    def _add_leaf(self, node: Node, kind: str, run: list[Token]) -> bool:
        start, end = node.byte_range
        if not (word := self._text[start:end].strip()):
            return False  # the parser supplied it, to get past an error
        if kind in TEXTS:
            word = '"' + word.strip("\"'`")
        elif kind == "type_identifier":
            self._types.add(start)
        run.append(Token(word, start, end, "identifier" in kind))
        return True

    def _define(self, node: Node) -> None:
        name = node.child_by_field_name("name")
        while inner := node.child_by_field_name("declarator"):  # C++ wraps the name in these
            name = node = inner
        if name:
            self._defined.add(self._text[name.start_byte : name.end_byte].rpartition("::")[2])

    def find_library_names(self) -> None:
        """A type or function that the file uses but never defines cannot be renamed."""
        variables, fields = set(self._defined), set(self._defined)
        used: list[tuple[Token, set[str]]] = []
        for run in self.runs:
            texts = ["", *(token.text for token in run), ""]
            for before, token, after in zip(texts, run, texts[2:], strict=False):
                if not token.chosen:
                    continue
                own = fields if before in (".", "->") else variables
                if token.start in self._types:
                    # C++ takes the variable n for a type in `vector<int> row(n)`.
                    used.append((token, self._defined if after == "<" else own))
                elif after == CALL:
                    used.append((token, own))
                elif after != ".":  # unlike the `Integer` of `Integer.MAX_VALUE`
                    own.add(token.text)
            run[:] = [token for token in run if token.text not in (".", "->")]
        for token, own in used:
            token.chosen = token.text in own
