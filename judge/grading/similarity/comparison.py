"""Comparing a pile."""

import contextlib
import itertools
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from msgspec import Struct

from judge.bounded import Bounded
from judge.grading.similarity.model import Pair, Work
from judge.languages import SUFFIXES
from judge.report.html import environment
from judge.syntax.tokens import tokens


class Comparison(Struct, frozen=True):
    pairs: list[Pair]

    def page(self, pile: str) -> str:
        template = environment(Path(__file__).with_name("templates")).get_template("similar.html")
        return template.render(pile=pile, pairs=self.pairs[:100])


def _phrases(text: str, language: str) -> set[tuple[str, ...]]:
    runs = [tuple(token.kind for token in run) for run in tokens(text, language)]
    return {run[at : at + 6] for run in runs for at in range(len(run) - 5)}


def compare(works: Sequence[Work]) -> Comparison:
    read = []
    with contextlib.closing(Bounded(seconds=2)) as bounded:
        for work in works:
            language = work.language or SUFFIXES.get(PurePosixPath(work.path).suffix.lower(), "")
            with contextlib.suppress(Exception):
                read.append((work, bounded.call(_phrases, work.read(), language)))
    pairs = [
        Pair(a.name, b.name, round(len(x & y) / len(x | y), 4), a.problem.name if a.problem else "")
        for (a, x), (b, y) in itertools.combinations(read, 2)
        if a.problem == b.problem and not (a.team and a.team == b.team) and x & y
    ]
    return Comparison(sorted(pairs, key=lambda pair: -pair.score)[:10_000])
