"""Each bundled problem is complete, and passes the quick parts of `judge verify`.

`make verify` runs every part on every problem. `make test` leaves what is marked `catalog` to it,
but CI runs that too.
"""

import re

import pytest
from support import LADDERS, ROOT, judge, lacking

from judge.problem.catalog import bundled_names, catalog, load_problem
from judge.problem.model import Case

OTHERS = [name for name in bundled_names() if name not in LADDERS]
BATCHES = [OTHERS[at : at + 12] for at in range(0, len(OTHERS), 12)]  # each starts the judge once


def verified(names, options):
    done = judge("verify", *names, "--jobs", "1", *options.split(), cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
    assert not re.search(r"(?m)^  warning", done.stdout), done.stdout
    if ", 0 skipped" not in done.stdout:
        lacking(f"some checks were skipped:\n{done.stdout}")
    return done.stdout


@pytest.mark.catalog
@pytest.mark.parametrize("names", BATCHES, ids=lambda names: f"{names[0]}..{names[-1]}")
def test_the_small_cases_pass_the_references_and_name_each_mistake(names):
    said = verified(names, "--quick --only references --only mistakes")
    assert said.count("ok      brute force") == len(names)


@pytest.mark.catalog
@pytest.mark.parametrize("name", LADDERS)
def test_a_ladder_problem_passes_its_references_and_rejects_each_mistake(name):
    verified([name], "--quick --only cases --only references --only mistakes")


# Word Ladder's many examples have tests of their own, on fewer cases.
@pytest.mark.catalog
@pytest.mark.parametrize("name", [*LADDERS[1:], "clone-graph"])
def test_the_examples_get_their_verdicts(name):
    verified([name], "--quick --only examples")


def test_a_problem_with_bounds_passes_every_part():
    assert "mutants of slow.py" in verified(["house-robber"], "")


@pytest.mark.parametrize("name", bundled_names())
def test_a_problem_has_all_that_a_learner_needs(name):
    problem = load_problem(name)
    spec = problem.spec
    assert all([spec.statement, spec.difficulty, spec.topics, spec.tracks, spec.brute_force])
    assert min(len(spec.hints), len(spec.follow_ups), len(spec.mistakes)) >= 2
    assert spec.equivalent_mutants is not None
    written = [one for one in problem.case_specs if isinstance(one.content, Case)]
    assert sum(one.group == "examples" for one in written) >= 2
    edges = [one.about for one in written if one.group == "edge"]
    assert len(edges) >= 3
    assert all(edges)


@pytest.mark.parametrize(("track", "length"), [("search", 29), ("blind-75", 75), ("extras", 4)])
def test_each_place_in_a_track_is_taken_once(track, length):
    places = [one.tracks[track] for one in catalog().headers if track in one.tracks]
    assert sorted(places) == list(range(1, length + 1))
