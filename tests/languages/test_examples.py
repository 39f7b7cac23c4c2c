"""Word Ladder's examples in the other languages get the verdicts that their folders name."""

import pytest
from solutions import PROGRAMS
from support import ROOT, judged, need

from judge.languages.entry import plain_name

EXAMPLES = sorted(p for end in PROGRAMS for p in ROOT.glob(f"submissions/word-ladder/*/*.{end}"))
# benchmarks/language_margins.py runs every case. Here each file meets the one that tells.
TELLING = {"all_pairs.cpp": "large-bridge", "AllPairs.java": "large-islands"}
MISTAKEN = [path for path in EXAMPLES if path.parent.name == "wrong_answer"]
SLOW_LINE = [path for path in EXAMPLES if plain_name(path.stem) == "listmembership"]
SMALL = ("examples", "edge", "random")


def each_of(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: "/".join(path.parts[-2:]))


def judged_on(path, big, **settings):
    """On one core, so that no other case is under way, for nothing, when one fails."""
    need(PROGRAMS[path.suffix[1:]])
    result = judged(path, "word-ladder", groups=SMALL, cases=(big,), jobs=1, **settings)
    assert result.verdict == path.parent.name, result.summary
    return result


@each_of([path for path in EXAMPLES if path not in MISTAKEN + SLOW_LINE])
def test_an_example_gets_its_verdict(path):
    result = judged_on(path, TELLING.get(path.name, "maze"))
    if result.verdict == "run_time_error":
        assert result.traceback[-1].file == path.name


@each_of(MISTAKEN)
def test_a_mistake_is_shrunk_and_named(path):
    result = judged_on(path, "maze", explain=True)
    assert [finding.id for finding in result.findings] == ["counts-steps"]
    assert len(result.counterexample.args[2]) == 1


@each_of(SLOW_LINE)
def test_a_slow_line_is_found_and_named(path):
    result = judged_on(path, "cube", explain=True, growth=False)
    assert [(f.id, f.line) for f in result.findings] == [
        ("list-membership", result.hot_lines[0].line)
    ]
