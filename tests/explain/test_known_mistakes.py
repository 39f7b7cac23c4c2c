"""A known mistake is named only if it answers every small case as the solution does."""

import json

from support import judge, judged, save

SPEC = """
    signature:
      function: total
      parameters: [{key: nums, type: "int[]", size: [1, 20], values: [-9, 9]}]
      returns: int
    references: [{name: Plain, file: reference.py}]
    mistakes:
      drops-signs: {title: Drops signs, message: It adds sizes., hint: Why?, files: [mistake.py]}
"""
DROPS_SIGNS = "def total(nums): return sum(map(abs, nums))"
ONLY_IN_SHORT_LISTS = "def total(nums): return sum(map(abs, nums) if len(nums) < 9 else nums)"


def test_a_mistake_must_match_beyond_the_smallest_input_and_as_it_is_written_now(tmp_path):
    def named(text):
        path, spec = save(tmp_path, text), tmp_path / "spec.yaml"
        return [found.id for found in judged(path, spec, explain=True, quick=True).findings]

    save(tmp_path, SPEC, "spec.yaml")
    save(tmp_path, "def total(nums): return sum(nums)", "reference.py")
    save(tmp_path, DROPS_SIGNS, "mistake.py")
    assert named(DROPS_SIGNS) == ["drops-signs"]
    assert named(ONLY_IN_SHORT_LISTS) == []
    save(tmp_path, ONLY_IN_SHORT_LISTS, "mistake.py")  # its earlier answers are in the cache
    done = judge("run", "solution.py", "--problem=spec.yaml", "--quick", "--json=-", cwd=tmp_path)
    [result] = json.loads(done.stdout)["submissions"]
    assert [found["id"] for found in result["findings"]] == ["drops-signs"]
