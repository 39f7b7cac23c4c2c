"""A failure is explained once for both pages, unless a hidden case shows another."""

from piles import grade, make_folder
from support import save

SPEC = f"""
    signature: {{function: total, parameters: [{{key: nums, type: "int[]"}}], returns: int}}
    references: [{{name: Plain, file: reference.py}}]
    groups: {{secret: {{}}, open-book: {{hidden: false}}}}
    cases:
      - {{group: secret, nums: [7777, 7777]}}
      - {{group: open-book, nums: {[3000] * 1000}}}
"""
PILE = {
    "alike.py": "def total(nums): return nums[0] if nums else 0",
    "unlike.py": "def total(nums): return sum(nums) and {}[0] if 7777 in nums else 1 // (not nums)",
}


def test_staff_see_the_candidates_counterexample_if_the_hidden_case_fails_alike(tmp_path):
    """The visible case is long, so in the round that scores, the hidden one fails first."""
    save(tmp_path, SPEC, "spec.yaml")
    save(tmp_path, "def total(nums): return sum(nums)", "reference.py")
    make_folder(tmp_path / "pile", PILE)
    results = grade(tmp_path, "pile", "--problem=spec.yaml")["results"]
    alike, unlike = (results[name]["counterexample"] for name in ("alike", "unlike"))
    assert 7777 not in alike["args"][0]
    assert alike["trace"]["steps"]
    assert (unlike["args"], unlike["failure"]["error"]) == ([[7777]], "KeyError")
    page = (tmp_path / "reports/grades/pile/candidates/unlike.html").read_text()
    assert "ZeroDivisionError" in page
    assert "7777]" not in page
