from itertools import pairwise
from random import Random

from judge.problem.rules import Args, Observation, Rules

from .shapes import dictionary, many_paths, nearly_sorted, ring


def differences(word: str, following: str) -> list[str]:
    """Each as its two letters. The first is the rule that the words give."""
    return [a + b for a, b in zip(word, following, strict=False) if a != b]


def agree(rules: list[str]) -> bool:
    """Whether some alphabet obeys them all."""
    while last := {rule[1] for rule in rules} - {rule[0] for rule in rules}:
        rules = [rule for rule in rules if rule[1] not in last]
    return not rules


def mistakes_that_fit(seen: Observation) -> set[str]:
    """Each must fail in its own way where the words mislead it, and be right elsewhere."""
    by_pair = [differences(*pair) for pair in pairwise(seen.args[0])]
    rules = [found[0] for found in by_pair if found]
    every_difference = [rule for found in by_pair for rule in found]
    ruled = set("".join(rules))
    misled_and_shown = {
        "prefix-unchecked": (not seen.expected and agree(rules), seen.actual),
        "past-first-difference": (seen.expected and not agree(every_difference), not seen.actual),
        "free-letters-lost": (set(seen.expected) - ruled, set(seen.actual) == ruled),
        "repeated-rule": (seen.expected and len(set(rules)) < len(rules), not seen.actual),
    }
    return {
        name
        for name, (misled, shown) in misled_and_shown.items()
        if (shown if misled else seen.right)
    }


class AnyAlphabet(Rules):
    shapes = {"dictionary": dictionary, "many-paths": many_paths, "ring": ring}

    def adjust(self, args: Args, rng: Random) -> Args:
        """Words in a random order nearly always contradict each other."""
        return [nearly_sorted(rng, args[0])]

    def check(self, args: Args, expected: str, actual: str) -> str | None:
        if not expected or not actual:
            return ""
        if sorted(actual) != sorted(expected):
            letters = ", ".join(sorted(expected))
            return f"It must hold these letters once each, and no others: {letters}."
        for word, following in pairwise(args[0]):
            for first, second in map(tuple, differences(word, following)[:1]):
                if actual.index(first) > actual.index(second):
                    return f"It puts {second} before {first}, but {word} comes before {following}."
        return None

    def diagnose(self, observations: list[Observation]) -> str | None:
        """Solutions with the same mistake may choose other alphabets than its file does."""
        if not all(isinstance(seen.actual, str) for seen in observations):
            return None
        fitting = set.intersection(*map(mistakes_that_fit, observations))
        return fitting.pop() if len(fitting) == 1 else None
