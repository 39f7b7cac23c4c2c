"""The npm packages that LeetCode offers, which `judge setup` installs at pinned versions."""

import functools
import os
import re
import subprocess
import tempfile
from pathlib import Path

from judge import cache
from judge.errors import JudgeError, UserError
from judge.languages.javascript.reading import GRAMMAR
from judge.languages.toolchain import Tool, write_files
from judge.syntax.tree import Tree, parse

NPM = Tool(names=("npm",), needed="Node.js with npm", packages="see nodejs.org")
SECONDS = 300
QUEUES = "@datastructures-js/priority-queue"
GLOBALS = {
    "_": "lodash",
    **dict.fromkeys(["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"], QUEUES),
    **dict.fromkeys(["Heap", "MinHeap", "MaxHeap"], "@datastructures-js/heap"),
    **dict.fromkeys(["LinkedList", "DoublyLinkedList"], "@datastructures-js/linked-list"),
    **{name: f"@datastructures-js/{name.lower()}" for name in ("Queue", "Deque", "Stack")},
    "EnhancedSet": "@datastructures-js/set",
}
USED = re.compile(r"(?<![\w$.])(?:new\s++([A-Z]\w*+)|extends\s++(\w++)|(_|[A-Z]\w*+)\s*+[.(])")
DECLARED = (
    r"\b(?:class|function|const|let|var)\s++(?:\{{[^{{}}]*?\b)?{0}\b|(?<![\w$.]){0}\s*+=[^=>]"
)
# LeetCode went from version 5 of the priority queue to 6, and the two are called differently.
AS_VERSION_5 = r"Queue\s*+\(\s*+\{|\.(?:element|priority)\b"
AS_VERSION_6 = r"PriorityQueue\s*+\(\s*+[^\s{)]"


@functools.cache
def _manifests() -> dict[str, bytes]:
    folder = Path(__file__).with_name("npm")
    return {name: (folder / name).read_bytes() for name in ("package.json", "package-lock.json")}


def _folder() -> Path:
    return cache.folder() / "npm" / cache.digest(_manifests())


def installed(need: str) -> Path:
    """Their `node_modules`. `need` says what they are needed for."""
    if not (modules := _folder() / "node_modules").is_dir():
        raise UserError(f"{need}, which is not installed yet", "Run `judge setup`.")
    return modules.resolve()


def install() -> str:
    """No package's scripts run. The folder appears whole or not at all."""
    if not (_folder() / "node_modules").is_dir():
        command = [NPM.locate(), "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix"]
        cache.folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        _folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_folder()) as draft:
            write_files(Path(draft), _manifests())
            try:
                done = subprocess.run(
                    [*command, draft], cwd=draft, capture_output=True, timeout=SECONDS, check=False
                )
            except subprocess.TimeoutExpired:
                raise JudgeError(f"npm did not finish in {SECONDS} s. Check the network.") from None
            if done.returncode:
                raise JudgeError(f"npm failed:\n{done.stderr.decode(errors='replace')[-2000:]}")
            if not (_folder() / "node_modules").is_dir():  # another setup may have been quicker
                os.rename(Path(draft, "node_modules"), _folder() / "node_modules")
    return f"lodash, datastructures-js and TypeScript's tooling are in {_folder()}"


def used_by(texts: list[str]) -> dict[str, str]:
    """The packages that these files use, each with the name under which it is installed."""
    used, trees = set[str](), [parse(text, GRAMMAR) for text in texts]
    for tree in trees:
        names = {"".join(groups) for groups in USED.findall(tree.code)} & GLOBALS.keys()
        used |= {GLOBALS[n] for n in names if not re.search(DECLARED.format(n), tree.code)}
        imports = tree.texts("import")
        used |= {name for name in imports if re.match(r"lodash(/|$)|@datastructures-js/", name)}
    code = "\n".join(tree.code for tree in trees)
    is_older = re.search(AS_VERSION_5, code) and not re.search(AS_VERSION_6, code)
    is_older = is_older or any(map(_enqueues_with_priority, trees))
    return {name: "priority-queue-5" if name == QUEUES and is_older else name for name in used}


def _enqueues_with_priority(tree: Tree) -> bool:
    calls = (node.parent for node in tree.nodes("call") if tree.text_of(node) == "enqueue")
    arguments = (call.next_named_sibling for call in calls if call)
    return any(listed and listed.named_child_count == 2 for listed in arguments)
