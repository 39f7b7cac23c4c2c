from random import Random
from string import ascii_lowercase

from judge.problem.rules import Args, Rules, Slowness

TABLE_STEPS = 30_000  # to fill a table of 1,000 by 1,000, as some solutions do on every call
STEPS_PER_PAIR = 5  # of positions, in a recursion whose memo is a dict of tuples


def edited(rng: Random, size: int) -> Args:
    """A text, and a copy that is rotated and has some letters changed."""
    letters = rng.sample(ascii_lowercase, rng.randint(2, 8))
    text, turn = rng.choices(letters, k=size), rng.randint(size // 5, size // 3)
    copy = [rng.choice(letters) if rng.random() < 0.1 else old for old in text[turn:] + text[:turn]]
    return rng.sample(["".join(text), "".join(copy)], 2)


def apart(rng: Random, size: int) -> Args:
    halves = ascii_lowercase[:13], ascii_lowercase[13:]
    return ["".join(rng.choices(letters, k=size)) for letters in halves]


def lopsided(rng: Random, size: int) -> Args:
    """The long text is sorted, so that the short one's letters lie far apart in it."""
    long = "".join(sorted(rng.choices(ascii_lowercase, k=size)))
    short = "".join(rng.choices(ascii_lowercase, k=rng.randint(1, 15)))
    return rng.sample([long, short], 2)


class Texts(Rules):
    shapes = {"edited": edited, "apart": apart, "lopsided": lopsided}

    def effort(self, args: Args) -> float:
        text1, text2 = args
        return TABLE_STEPS + STEPS_PER_PAIR * len(text1) * len(text2)

    def diagnose_slowness(self, evidence: Slowness) -> str | None:
        hard, easy = (evidence.draw("apart", size=size) for size in (25, 7))
        return "repeated-work" if evidence.recurses() and evidence.explodes(hard, easy) else None
