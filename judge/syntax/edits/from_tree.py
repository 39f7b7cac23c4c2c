"""How tree-sitter's nodes become parts, for all of its grammars at once."""

import re

lazy from tree_sitter import Node

from judge.syntax.edits.parts import Part
from judge.syntax.tree import Grammar, parse

# Each kind of part, with the types of its nodes in the grammars.
KINDS = {
    "function": """function_declaration function_expression arrow_function method_definition
        generator_function_declaration method_declaration constructor_declaration
        lambda_expression function_definition func_literal""",
    "block": "statement_block block compound_statement constructor_body",
    "if": "if_statement",
    "while": "while_statement do_statement",
    "for": "for_statement for_in_statement enhanced_for_statement for_range_loop",
    "statement": "expression_statement",
    "return": "return_statement",
    "jump": "break_statement continue_statement",
    "assignment": """assignment_expression augmented_assignment_expression assignment_statement
        short_var_declaration variable_declarator init_declarator var_spec""",
    "step": "update_expression inc_statement dec_statement",
    "operation": "binary_expression",
    "unary": "unary_expression",
    "choice": "ternary_expression conditional_expression",
    "call": "call_expression method_invocation new_expression",
    "index": "subscript_expression array_access index_expression slice_expression",
    "member": "member_expression field_access field_expression selector_expression",
    "sequence": "array array_pattern array_initializer initializer_list expression_list",
    "name": "identifier",
    "word": "property_identifier field_identifier",
    "number": "number number_literal decimal_integer_literal int_literal",
    "text": """string string_literal char_literal character_literal interpreted_string_literal
        rune_literal""",
    "truth": "true false",
}
KIND_OF = {node: kind for kind, nodes in KINDS.items() for node in nodes.split()}
# These only group their children, which take their place.
GROUPS = """parenthesized_expression condition_clause arguments argument_list statement_list
    subscript_argument_list else_clause for_clause literal_element""".split()  # noqa: SIM905
DECLARING = {"name", "declarator", "pattern", "parameter", "parameters"}  # fields
DECLARING_ON_LEFT = {"for_in_statement", "short_var_declaration", "range_clause"}


def parts_of(text: str, grammar: Grammar) -> Part:
    tree = parse(text, grammar)
    [root] = _converted(tree.root, tree.text, None)
    return root


def _converted(node: Node, code: str, declared: str | None) -> list[Part]:
    parts = []
    for at, child in enumerate(node.children):
        role = node.field_name_for_child(at) or ""
        if child.is_named and not re.search("type|comment", f"{role} {child.type}"):
            found = _converted(child, code, _declared(node, role, code, declared))
            for part in found[-1:] if role == "condition" else ():
                part.is_condition = True
            parts += found
    if node.type in GROUPS or (node.type == "expression_list" and len(parts) == 1):
        return parts
    kind = KIND_OF.get(node.type, "")
    if node.type in ("method_invocation", "field_access"):  # Java's names and words look alike
        is_member = bool(node.child_by_field_name("object"))
        parts[is_member].kind = "word"
        if is_member and kind == "call":
            parts[:2] = [Part("member", code, node.start_byte, parts[1].end, parts[:2])]
    if kind == "for" and len(parts) == 2 and code.startswith("for ", node.start_byte):
        parts[0].is_condition = parts[0].kind == "operation"  # Go's `while`
        kind = "while" if parts[0].is_condition else kind
    declared = declared if kind == "name" else None
    return [Part(kind, code, node.start_byte, node.end_byte, parts, declared=declared)]


def _declared(node: Node, role: str, code: str, outer: str | None) -> str | None:
    """The type of the names that a node's child declares, or None if it declares none."""
    if role in ("value", "right", "body", "size"):
        return None
    if node.type in ("method_invocation", "qualified_identifier", "template_function"):
        return outer  # their `name` is only used
    if role in DECLARING or (role == "left" and node.type in DECLARING_ON_LEFT):
        written = node.child_by_field_name("type")
        return code[written.start_byte : written.end_byte] if written else outer or ""
    return outer
