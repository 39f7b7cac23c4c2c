"""The page that staff open first: the ranking, the spread of scores, and the common mistakes."""

import statistics
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from judge.grading.roster import Filled
from judge.grading.rows import Row
from judge.grading.similarity import Pair
from judge.grading.store import Store
from judge.model import Verdict
from judge.report.html import environment

TEMPLATES = Path(__file__).with_name("templates")
SIMILAR = "similar.private.html"
SHOWN_MISTAKES, SHOWN_PAIRS = 8, 5
NAMED_FROM = 0.5  # to name a pair that is less alike on the first page would only cast doubt


class Bar(NamedTuple):
    label: str
    people: int
    share: float  # of the longest bar


def staff_page(
    store: Store, rows: list[Row], notes: list[str], similar: list[Pair], filled: Filled | None
) -> str:
    scores = [row.score for row in rows if row.score is not None]
    verdicts = Counter(row.label for row in rows)
    tens = Counter(int(score // 10) for score in scores)
    spread = [(f"{10 * ten}+" if ten < 10 else "100", tens[ten]) for ten in range(11)]
    mistakes = Counter(*row.mistakes.values() for row in rows)
    template = environment(TEMPLATES).get_template("staff.html")
    return template.render(
        private=True,
        pile=store.folder.name,
        rows=rows,
        notes=notes,
        doubts=[row for row in rows if row.check],
        seed=store.state.seed,
        similar=[pair for pair in similar[:SHOWN_PAIRS] if pair.score >= NAMED_FROM],
        similar_page=SIMILAR,
        filled=filled,
        written_at=datetime.now().astimezone(),
        problems=sorted({row.problem for row in rows} - {""}),
        languages=sorted({*row.language.split(", ") for row in rows} - {""}),
        verdicts=verdicts.most_common(),
        accepted=verdicts[Verdict.ACCEPTED.label],
        late=sum(row.late for row in rows),
        median=f"{statistics.median(scores):.1f}" if scores else "none",
        mean=f"{statistics.mean(scores):.1f}" if scores else "none",
        spread=_bars(spread),
        mistakes=_bars(mistakes.most_common(SHOWN_MISTAKES)),
    )


def _bars(counts: list[tuple[str, int]]) -> list[Bar]:
    longest = max((count for _, count in counts), default=0) or 1
    return [Bar(label, count, count / longest) for label, count in counts]
