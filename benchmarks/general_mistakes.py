"""How often a general mistake is named, and how often something else gets its name.

python benchmarks/general_mistakes.py [--only PATTERN]
"""

import argparse
import re
from collections import Counter
from pathlib import Path

import yaml

from judge import judge_source
from judge.explain.general import GENERAL_MISTAKES
from judge.report.wording import mistakes

ATTEMPTS = Path(__file__).with_suffix(".yaml")
OUTCOMES = ["A general name", "The problem's own", "No name", "A false name"]


def outcome(name: str, attempt: dict[str, str]) -> str:
    result = judge_source(attempt["code"], name, problem=attempt["problem"])
    assert result.first_failure, f"{name}: {result.summary}"
    named = {finding.id for finding in mistakes(result)}
    print(f"{name:44}{result.verdict:24}{attempt.get('mistake', '-'):22}{' '.join(named)}")
    if general := named & GENERAL_MISTAKES.keys():
        return OUTCOMES[0] if general == {attempt.get("mistake")} else OUTCOMES[3]
    return OUTCOMES[1] if named else OUTCOMES[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="PATTERN")
    only = parser.parse_args().only
    counts = {True: Counter[str](), False: Counter[str]()}
    for name, attempt in yaml.safe_load(ATTEMPTS.read_text()).items():
        if re.search(only, name):
            counts["mistake" in attempt][outcome(name, attempt)] += 1
    print(f"\n| Attempts | Count | {' | '.join(OUTCOMES)} |\n{'|---' * 6}|")
    for title, row in zip(("With a general mistake", "With another"), counts.values(), strict=True):
        print(f"| {title} | {row.total()} | {' | '.join(str(row[one]) for one in OUTCOMES)} |")


if __name__ == "__main__":
    main()
