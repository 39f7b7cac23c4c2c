"""Strings that are rich in palindromes, or in near misses."""

from random import Random
from string import ascii_lowercase

from judge.problem.rules import Args, Rules

TABLE_STEPS = 30_000  # to fill a table of 1,000 by 1,000, as some solutions do on every call
STEPS_PER_PIECE = 6  # in a memoised recursion


def mirrors(rng: Random, size: int) -> Args:
    """Palindromes that nest and overlap: each step reflects some of what came before."""
    letters = rng.sample(ascii_lowercase, rng.randint(2, 5))
    text, length = "", rng.randint(size // 2, size)
    while len(text) < length:
        centre = "".join(rng.choices(letters, k=rng.randint(0, 3)))
        text += centre + text[::-1][: rng.randint(0, len(text))]
    return [text[:length] if rng.random() < 0.5 else text[:length][::-1]]


def flawed(rng: Random, size: int) -> Args:
    """One letter throughout, but for two in the middle that spoil every long substring."""
    usual, one, other = rng.sample(ascii_lowercase, 3)
    return [(one + other).center(size, usual)]


def thue_morse(rng: Random, size: int) -> Args:
    """abbabaab...: a polynomial hash that wraps at 32 bits cannot tell its halves apart."""
    letters = rng.sample(ascii_lowercase, 2)
    return ["".join(letters[at.bit_count() % 2] for at in range(size))]


class Palindromes(Rules):
    shapes = {"mirrors": mirrors, "flawed": flawed, "thue-morse": thue_morse}

    def effort(self, args: Args) -> float:
        return TABLE_STEPS + STEPS_PER_PIECE * len(args[0]) ** 2 / 2
