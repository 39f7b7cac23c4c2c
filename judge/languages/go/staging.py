"""Making a solution and its companions into one package `main`. No line moves."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct
lazy from tree_sitter import Node

from judge.languages.base import STAGED_STEM, Function, Source
from judge.languages.go.reading import GRAMMAR, SUPPLIED, top_level_names, undeclared
from judge.languages.reader import definition_of
from judge.syntax.needs import Statement, needed
from judge.syntax.outline import Outline
from judge.syntax.tree import Tree, blanked, parse, within

STAGED = f"{STAGED_STEM}.go"
# These need no import. They, and all that they import, are built with the harness.
IMPLICIT = """
    bufio bytes cmp container/heap container/list container/ring encoding/binary encoding/json
    errors fmt hash/fnv io log maps math math/big math/bits math/rand os reflect regexp runtime
    slices sort strconv strings sync time unicode unicode/utf8 unsafe
""".split()  # noqa: SIM905


class File(Struct, frozen=True):
    """Its package clause and imports are taken out, and are written anew on the first line."""

    code: str
    imports: dict[str, str]  # each path by the name that the code uses for it
    merged: list[str] = []  # the paths that are imported with a dot

    def text(self, leaving_out: Iterable[str] = ()) -> str:
        imports = [*self.imports.items(), *((".", path) for path in self.merged)]
        lines = (f'import {name} "{path}"; ' for name, path in imports if path not in leaving_out)
        return f"package main; {''.join(lines)}{self.code}\n"


class Package(Struct, frozen=True):
    files: dict[str, File]
    names: set[str]  # that it declares at the top level


def package_of(source: Source, entry: Function, roots: set[str]) -> Package:
    """With only what the `roots`, which are the names that the driver uses, need."""
    outline = Outline(source.text, GRAMMAR)
    texts = {STAGED: outline.without_rivals(definition_of(entry, outline))} | source.companions
    trees = {name: parse(_without_foreign_nodes(text), GRAMMAR) for name, text in texts.items()}
    lacking = {*undeclared(tree) for tree in trees.values()}
    declarations = list(_declarations(trees, lacking))
    kept = needed([statement for _, _, statement in declarations], {*roots, "init", "_"})
    idle = [one for at, one in enumerate(declarations) if at not in kept]
    codes = {}
    for name, tree in trees.items():
        # Where the parser lost its way, the compiler must see the whole file.
        gone = [node for file, node, _ in idle if file == name and not tree.root.has_error]
        codes[name] = blanked(tree.text, (n.byte_range for n in [*gone, *tree.nodes("heading")]))
    names = {*top_level_names(parse(code, GRAMMAR)) for code in codes.values()}
    return Package({name: _file(code, trees[name], names) for name, code in codes.items()}, names)


def _declarations(
    trees: dict[str, Tree], lacking: set[str]
) -> Iterator[tuple[str, Node, Statement]]:
    """A companion gives only names that are lacking. A method goes with its type."""
    taken: set[str] = set()
    for name, tree in trees.items():
        offered = top_level_names(tree) - taken
        taken |= offered
        declared, owners = tree.nodes("declared"), tree.nodes("owner")
        if name != STAGED:
            is_wanted = bool(offered & lacking)
            offered = offered - {"init"} if is_wanted else set()
        for node in tree.root.named_children:
            if not node.type.endswith("_declaration") or node.type == "import_declaration":
                continue
            code = tree.code_of(node)
            if node.type == "method_declaration":
                binds = {*map(tree.text_of, within(owners, *node.byte_range))}
                binds = binds or set(re.findall(r"\w+", code.partition(")")[0]))  # a generic type
            else:
                own = within(declared, *node.byte_range)
                binds = {*map(tree.text_of, own[:1] if code.startswith("func") else own)}
            binds &= offered
            if name == STAGED and re.match(r"var\s+_\b", code):
                binds = {"_"}
            yield name, node, Statement(binds, (), set(re.findall(r"\w+", code)) - {"main"}, False)


def _imports(tree: Tree) -> Iterator[tuple[str, str]]:
    for match in tree.matches("path"):
        path = re.sub(r'["`\\\s]', "", tree.text_of(match["path"]))
        usual = re.sub(r"/v\d+$", "", path).rpartition("/")[2]
        yield tree.text_of(match["as"]) if "as" in match else usual, path


def _without_foreign_nodes(text: str) -> str:
    """`structures.TreeNode`, from a package of the repository, becomes the judge's `TreeNode`."""
    tree = parse(text, GRAMMAR)
    packages, spans = dict(_imports(tree)), []
    for match in tree.matches("qualifier"):
        package, member = match["qualifier"], tree.text_of(match["member"])
        if member in SUPPLIED and tree.text_of(package) in packages:
            spans.append((package.start_byte, match["member"].start_byte))
    text, code = blanked(tree.text, spans), blanked(tree.code, spans)
    aliases = re.finditer(rf"(?:\btype|^)[ \t]+({'|'.join(SUPPLIED)})[ \t=]+\1\b", code, re.M)
    return blanked(text, (alias.span() for alias in aliases))


def _file(code: str, original: Tree, declared: set[str]) -> File:
    written = list(_imports(original))
    paths = {path.rpartition("/")[2]: path for path in IMPLICIT} | dict(written)
    used = set(parse(code, GRAMMAR).texts("qualifier")) - declared
    imports = {name: path for name, path in paths.items() if name in used}
    return File(code, imports, [path for name, path in written if name == "."])
