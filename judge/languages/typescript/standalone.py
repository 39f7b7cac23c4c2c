"""A standalone TypeScript file: see `judge.languages.standalone`."""

from judge.languages.javascript.standalone import assembled
from judge.languages.javascript.unneeded import without_unneeded
from judge.languages.reader import definition_of
from judge.languages.standalone import Reproduction, Standalone
from judge.languages.typescript.reading import GRAMMAR, SUFFIXES, unwrapped
from judge.syntax.outline import Outline

FILE = "standalone.ts"
# tsx runs TypeScript without checking its types, as the judge does, on every version of Node.js.
TOOLS = {"tsx": "^4"}
COMMANDS = {
    "Run": f"npx tsx {FILE}",
    "Debug": f"node --import tsx --inspect-brk {FILE}",
    "Then": "attach your editor, or open chrome://inspect",
}


def write(repro: Reproduction) -> Standalone:
    source, entry = repro.source, repro.entry
    outline = Outline(unwrapped(source.text), GRAMMAR)
    outline = Outline(without_unneeded(outline, definition_of(entry, outline), entry.name), GRAMMAR)
    own = outline.without_rivals(definition_of(entry, outline))
    helpers = {
        name: unwrapped(text) if name.endswith(SUFFIXES) else text
        for name, text in source.companions.items()
    }
    return assembled(repro, {FILE: own} | helpers, GRAMMAR, COMMANDS, TOOLS)
