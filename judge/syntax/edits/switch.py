"""Many edits in one program, which is told at run time which of them to make.

Building and starting a program costs far more than one small call does. So a function's body
becomes `if (judgeEdit == 1) { the first edited body } else if ... else { the body as it was }`.
Mutation testing knows this as mutant schemata.
"""

from collections import defaultdict
from typing import NamedTuple

from judge.syntax.edits.style import Edit, Style
from judge.syntax.tree import Span

VARIABLE = "JUDGE_EDIT"  # of the environment: see `Style.selector`


class Switch(NamedTuple):
    text: str
    lines: list[range]  # of each edit's copy of its function's body


def switch(text: str, edits: list[Edit], style: Style) -> Switch:
    """Edits are numbered from 1, and each must have a `body`."""
    numbered: dict[Span, list[tuple[int, Edit]]] = defaultdict(list)
    for number, edit in enumerate(edits, 1):
        assert edit.body
        numbered[edit.body].append((number, edit))
    whole, done, lines = style.preamble, 0, [range(0)] * len(edits)
    for (start, end), own in sorted(numbered.items()):
        margin = ""
        if style.indented:  # an edit may replace whole lines
            margin = text[text.rfind("\n", 0, start) + 1 : start]
            start, end = start - len(margin), text.index("\n", end) + 1
        whole += text[done:start]
        whole += f"{margin}{style.selector}\n" if style.indented else f"{{ {style.selector}\n"
        for number, edit in own:
            body = text[start : edit.start] + edit.new + text[edit.end : end]
            first = whole.count("\n") + 1
            whole += _branch(f"(judgeEdit == {number})", body, margin, number == own[0][0], style)
            lines[number - 1] = range(first, whole.count("\n") + 1)
        whole += _branch("", text[start:end], margin, False, style) + "}" * (not style.indented)
        done = end
    return Switch(whole + text[done:], lines)


def _branch(test: str, body: str, margin: str, is_first: bool, style: Style) -> str:
    if style.indented:
        keyword = "if" if is_first else "elif" if test else "else"
        deeper = "".join(f"{margin}{line}\n" for line in body.split("\n")[:-1])
        return f"{margin}{keyword} {test}:\n{deeper}"
    # A line ends inside each branch, since Go allows no break before `else`.
    return f"{'' if is_first else ' else '}{'if ' * bool(test)}{test} {body[:-1]}\n}}"
