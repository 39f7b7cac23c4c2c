"""Taking out definitions that nothing else in a file mentions, such as its tests."""

import re
from collections import Counter
from collections.abc import Iterable

from judge.syntax.tree import Span, Tree, blanked

WORD = re.compile(r"[\w$]+")
ROUNDS = 5  # each takes out what only the last round's leavings mentioned


def unused(tree: Tree, gone: Iterable[Span], candidates: Iterable[tuple[str, Span]]) -> list[Span]:
    """What is `gone`, and each candidate whose name is then found nowhere but in itself."""
    spans, waiting = list(gone), list(candidates)
    for _ in range(ROUNDS):
        code = blanked(tree.code, spans)
        uses = Counter(WORD.findall(code))
        idle = {
            (name, span)
            for name, span in waiting
            if uses[name] == WORD.findall(code, *span).count(name)
        }
        if not idle:
            break
        spans += [span for _, span in idle]
        waiting = [candidate for candidate in waiting if candidate not in idle]
    return spans
