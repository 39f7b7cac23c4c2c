"""What a released judge stored opens whole. Each zip holds what that release itself wrote."""

import contextlib
import json
import sqlite3
import time
import zipfile
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner
from piles import WRITTEN, grade
from support import judge

from judge.cli import cli
from judge.practice import database
from judge.practice.events import note, read_events
from judge.practice.sittings import replay
from judge.report.saved import read_results


@pytest.fixture(params=sorted(Path(__file__).parent.glob("*.zip")), ids=lambda path: path.stem)
def stored(request, tmp_path):
    with zipfile.ZipFile(request.param) as archive:
        archive.extractall(tmp_path)
    return tmp_path


def holds(new, old):
    """Whether `new` has all that `old` has. Records may have gained fields."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old, strict=True))
    return new == old


@pytest.mark.parametrize("file", ["results.json", "reports/grades/pile/staff/results.json"])
def test_results_lose_nothing(stored, file):
    old = json.loads((stored / file).read_text())["submissions"]
    new = json.loads(msgspec.json.encode(read_results(stored / file).submissions))
    assert holds(new, old)
    assert read_results(stored / file).private == ("staff" in file)


def test_results_render_again(stored):
    done = judge("report", "results.json", "--out=again", "--junit=junit.xml", cwd=stored)
    assert done.returncode == 0, done.stderr
    for said in ("Accepted", "Smallest failing input", "[meets-too-early]", "[all-pairs]"):
        assert said in done.stdout
    assert "<svg" in (stored / "again/solutions/2-candidate-b.html").read_text()


def test_a_problem_with_rules_gives_the_same_cases_and_verdicts(stored):
    before = json.loads((stored / "pair-sum.json").read_text())["submissions"]
    paths = [result["path"] for result in before]
    done = judge("run", *paths, "--problem=pair-sum", "--json=-", cwd=stored)

    def outcomes(results):
        keys = ("name", "verdict", "calls", "expected", "actual")
        return [[case[key] for key in keys] for result in results for case in result["cases"]]

    assert outcomes(json.loads(done.stdout)["submissions"]) == outcomes(before)
    assert judge("verify", "pair-sum", cwd=stored).returncode == 0


def test_a_spec_that_extends_a_bundled_problem_keeps_its_choices(stored):
    [before] = json.loads((stored / "quiz.json").read_text())["submissions"]
    done = judge("run", before["path"], "--problem=quiz.yaml", "--quick", "--json=-", cwd=stored)
    [now] = json.loads(done.stdout)["submissions"]
    assert (now["verdict"], now["groups"]) == (before["verdict"], before["groups"])
    assert "own" in [case["name"] for case in now["cases"]]


def test_a_history_is_shown_and_goes_on(stored):
    env = {"XDG_DATA_HOME": str(stored / "data")}
    judge("run", "pile/candidate-b.py", "--group=edge", cwd=stored, env=env)
    shown = " ".join(judge("history", cwd=stored, env=env).stdout.split())
    assert "word-ladder 6 on attempt 2" in shown
    assert "3 meets-too-early" in shown
    assert "Hint 2" in judge("hint", "word-ladder", cwd=stored, env=env).stdout


def test_a_history_migrates_whole_and_its_attempts_feed_the_plan(stored, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(stored / "data"))
    file = database.location()

    def rows(query):
        with contextlib.closing(sqlite3.connect(file)) as connection:
            return connection.execute(query).fetchall()

    kept = ["id, at, problem, path, verdict, complete FROM attempts", "* FROM mistakes"]
    kept += ["* FROM hints"]
    before = [rows(f"SELECT {part}") for part in kept]
    starts, unread = rows("SELECT problem, at, coalesce(minutes, 0) FROM starts"), file.read_bytes()
    monkeypatch.setattr(time, "time", lambda: starts[0][1] + 30 * 86400)
    said = CliRunner().invoke(cli, ["next"]).output
    assert "Review: Word Ladder" in said
    assert "solved in 15 s (2 attempts, 1 hint)" in said
    assert file.read_bytes() == unread  # so a read-only one serves as well

    events = read_events()
    note("two-sum", "skip")
    assert rows("PRAGMA user_version") == [(database.VERSION,)]
    assert [rows(f"SELECT {part}") for part in kept] == before
    assert rows("SELECT problem, at, number FROM actions WHERE kind = 'start'") == starts
    assert read_events("word-ladder") == events
    assert replay(events)["word-ladder"].reruns == {3}


def test_a_pile_is_regraded_in_place_with_its_seed_and_nothing_is_destroyed(stored):
    folder = stored / "reports/grades/pile"
    seed = json.loads((folder / "staff/pile.json").read_text())["seed"]
    pages = {path.read_bytes() for path in folder.glob("candidates/*")}
    sheet = (folder / "staff/grades.csv").read_bytes()
    results = grade(stored, "pile", *WRITTEN)["results"]
    assert {name: (one["verdict"], one["seed"]) for name, one in results.items()} == {
        "candidate-a": ("accepted", seed),
        "candidate-b": ("wrong_answer", seed),
    }
    assert not (stored / "reports/grades/pile-2").exists()
    assert {*pages, sheet} <= {path.read_bytes() for path in folder.rglob("*.*") if path.is_file()}
