"""What a learner did, as it is stored. Sittings, reviews and the plan all follow from it."""

import os
import sqlite3
import time
from collections import defaultdict
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from judge import cache
from judge.model import SubmissionResult, Verdict
from judge.practice.database import reading, writing
from judge.report.wording import mistakes

Timestamp = Annotated[float, Meta(ge=0, le=1e11)]
Kind = Literal["start", "hint", "last-hint", "solution", "edit", "skip"]
ONE_EDIT = "one-edit"  # it says where a mistake is, and so names none that could recur
UNWRITTEN = "empty-template"


class PastAttempt(Struct, frozen=True, array_like=True):
    id: int
    at: Timestamp
    problem: str
    path: str
    verdict: Verdict
    complete: bool  # every case was chosen
    digest: str  # of the source; empty in a history of 0.1.0
    mistakes: dict[str, str]  # titles by id

    @property
    def solved(self) -> bool:
        return self.verdict is Verdict.ACCEPTED and self.complete


class Action(Struct, frozen=True, array_like=True):
    """Any use of a problem but a run."""

    after: int  # the id of the attempt before it
    at: Timestamp
    problem: str
    kind: Kind
    number: int  # of a hint; for a start, the minutes of its mock interview
    path: str  # of the starter


Event = PastAttempt | Action


def read_events(problem: str | None = None) -> list[Event]:
    """In the order in which they happened, whatever the clock said."""
    chosen = "WHERE :problem IS NULL OR problem = :problem"
    with reading() as database:

        def rows(query: str) -> list[tuple[object, ...]]:
            return database.execute(f"{query} {chosen} ORDER BY 1", {"problem": problem}).fetchall()

        titles: dict[object, dict[object, object]] = defaultdict(dict)
        for attempt, name, title in rows(
            "SELECT attempt, mistakes.id, title FROM mistakes JOIN attempts a ON a.id = attempt"
        ):
            titles[attempt][name] = title
        attempts = [(*row, titles[row[0]]) for row in rows("SELECT * FROM attempts")]
        actions = [row[1:] for row in rows("SELECT * FROM actions")]
        events: list[Event] = [
            *msgspec.convert(attempts, list[PastAttempt], strict=False),
            *msgspec.convert(actions, list[Action]),
        ]
    return sorted(
        events, key=lambda event: event.id if isinstance(event, PastAttempt) else event.after
    )


def solved_by_problem() -> dict[str, bool]:
    """For each problem that was tried, whether it was solved."""
    query = "SELECT problem, max(verdict = 'accepted' AND complete) FROM attempts GROUP BY problem"
    with reading() as database:
        return {problem: bool(solved) for problem, solved in database.execute(query)}


def note_attempts(results: list[SubmissionResult]) -> list[int]:
    """Returns their ids."""
    with writing() as database:
        return [_insert_attempt(database, result) for result in results]


def note_start(problem: str, minutes: int | None, file: Path | None = None) -> None:
    """Begin a sitting, and go back to the first hint."""
    with writing() as database:
        _insert_action(database, problem, "start", minutes or 0, _stored(file) if file else "")
        database.execute("DELETE FROM hints WHERE problem = ?", (problem,))


def note(problem: str, kind: Literal["solution", "edit", "skip"]) -> None:
    with writing() as database:
        _insert_action(database, problem, kind)


def reveal_hint(problem: str, available: int, *, restart: bool = False) -> int:
    """Count one more hint as seen, and return how many now are."""
    with writing() as database:
        row = database.execute("SELECT shown FROM hints WHERE problem = ?", (problem,)).fetchone()
        shown: int = min(available, row[0] + 1 if row and not restart else 1)
        database.execute("REPLACE INTO hints VALUES (?, ?)", (problem, shown))
        _insert_action(database, problem, "last-hint" if shown == available else "hint", shown)
        return shown


def remember_track(track: str) -> None:
    with writing() as database:
        database.execute("REPLACE INTO settings VALUES ('track', ?)", (track,))


def remembered_track() -> str:
    with reading() as database:
        row = database.execute("SELECT value FROM settings WHERE name = 'track'").fetchone()
        return row[0] if row else ""


def _stored(path: str | Path) -> str:
    return os.fsencode(os.path.abspath(path)).decode(errors="replace")


def _insert_attempt(database: sqlite3.Connection, result: SubmissionResult) -> int:
    digest = cache.digest("".join(result.source.split()).encode(errors="replace"))
    run = (result.problem, _stored(result.path), result.verdict.value, not result.partial, digest)
    attempt = database.execute(
        "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?)", (time.time(), *run)
    ).lastrowid
    titles = {found.id: found.title for found in mistakes(result) if found.id != ONE_EDIT}
    database.executemany(
        "INSERT INTO mistakes VALUES (?, ?, ?)", [(attempt, *pair) for pair in titles.items()]
    )
    return attempt or 0


def _insert_action(
    database: sqlite3.Connection, problem: str, kind: Kind, number: int = 0, path: str = ""
) -> None:
    database.execute(
        "INSERT INTO actions SELECT NULL, coalesce(max(id), 0), ?, ?, ?, ?, ? FROM attempts",
        (time.time(), problem, kind, number, path),
    )
