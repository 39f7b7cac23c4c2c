"""A sound solution with one mistake put in gets that mistake's name, or none if it has no name.

Each file in `variants/` holds sound solutions to one problem, and variants of each. A variant maps
pieces of the sound text to what replaces them. `finding` is its name, if it has one, and `case` is
a case that shows it, if it is merely slow.
"""

from pathlib import Path

import pytest
import yaml
from support import judged, need, save

PROGRAMS = {".java": "javac", ".cpp": "g++", ".js": "node"}
VARIANTS = [
    pytest.param(path.stem, family["file"], family["sound"], variant, id=name.replace(" ", "-"))
    for path in sorted(Path(__file__).with_name("variants").glob("*.yaml"))
    for family in yaml.safe_load_all(path.read_text())
    for name, variant in family["variants"].items()
]


@pytest.mark.parametrize(("problem", "file", "text", "variant"), VARIANTS)
def test_a_variant_gets_its_own_name_or_none(tmp_path, problem, file, text, variant):
    if program := PROGRAMS.get(Path(file).suffix):
        need(program)
    edits = dict(variant)
    finding, case = edits.pop("finding", None), edits.pop("case", None)
    for old, new in edits.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    chosen = {"cases": (case,)} if case else {"quick": True}
    settings = {"explain": True, "growth": False, "await_overflow": False}
    result = judged(save(tmp_path, text, file), problem, **settings, **chosen)
    assert result.verdict.exhausted or result.verdict == "wrong_answer", result.summary
    assert [found.id for found in result.findings] == ([finding] if finding else [])
