"""Which submissions of a pile are alike, for staff to read. Nothing here bears on a grade."""

from judge.grading.similarity.comparison import Comparison, compare
from judge.grading.similarity.model import Pair, Work

__all__ = ["Comparison", "Pair", "Work", "compare"]
