"""The numbers, characters and words of one call. Its arguments share them, so that they meet."""

import functools
import math
import string
from random import Random
from typing import Any, Literal

from judge.values.domain import Domain, Span

# few: a handful, near zero. ends: a handful, from the ends of the range and of any magnitude.
# spread: any in the range.
Values = Literal["few", "ends", "spread"]
CLASSES = (string.ascii_lowercase, string.ascii_uppercase, string.digits)
MAX_ITEMS = 250_000  # in one argument, however much its bounds allow
SHORT_WORD = 5


class Sampler:
    """`size` is the items that an argument should have: exactly with a `layout`, else at most."""

    def __init__(self, rng: Random, size: int, layout: str, values: Values) -> None:
        self.rng, self.size, self.values = rng, size, values
        self.exact = bool(layout)  # a big case; small ones choose their sizes and layouts by chance
        name, _, number = layout.rpartition("-")  # a grid's layouts are numbered: snake-2
        self.layout, self.variant = (name, int(number) - 1) if number.isdigit() else (layout, 0)
        # How many different values the call takes, where they are few.
        self.variety = rng.randint(2, max(3, size + 1) if not self.exact else 4)
        self.start: int | None = None  # the node from which a graph's layout leads
        self._pools: dict[object, tuple[list[Any], list[float]]] = {}
        self._weights: dict[str, float] = {}

    def layout_among(self, layouts: tuple[str, ...]) -> str:
        """The one that was asked for. Small cases take any, but mostly `random`."""
        if self.exact:
            return self.layout if self.layout in layouts else "random"
        return self.rng.choice(layouts) if self.rng.random() < 0.3 else "random"

    def length(self, span: Span | None, most: int | None = None) -> int:
        assert span
        low, high = max(0, span[0]), min(span[1], self.size if most is None else most)
        if low > span[1]:
            raise ValueError(f"no size lies from {span[0]} to {span[1]}")
        return int(max(low, high) if self.exact or high < low else self.rng.randint(low, high))

    def items(self, domain: Domain, count: int) -> list[Any]:
        if self.values == "spread":
            return self._spread(domain, count)
        if (key := _pool_key(domain)) not in self._pools:
            pool = self._pool(domain)
            skew = self.rng.choice((0, 1, 3))  # so that grids, say, come both dense and sparse
            self._pools[key] = pool, [0.02 + self.rng.random() ** skew for _ in pool]
        pool, weights = self._pools[key]
        return self.rng.choices(pool, weights, k=count)

    def crowd(self, domain: Domain, count: int) -> list[Any]:
        """Up to `count` distinct items, the same for every domain with these bounds."""
        if (key := (count, _pool_key(domain))) not in self._pools:
            self._pools[key] = self.distinct(domain, count), []
        return self._pools[key][0]

    def distinct(self, domain: Domain, count: int) -> list[Any]:
        """In any order. There are fewer than `count` if the bounds allow no more."""
        rng = self.rng
        if "permutation" in domain.structures and domain.values:
            low, high = domain.values
            return rng.sample(range(low, low + count), count) if low + count <= high + 1 else []
        found = dict.fromkeys(self.items(domain, count))
        if every := every_item(domain):
            more = rng.sample(every, min(len(every), 2 * count))
        elif domain.values and domain.kind.leaf.kind != "float":
            low, high = window(domain.values, 2 * count) if self.values == "few" else domain.values
            high = min(high, low + 2**62)  # the longest range that can be sampled
            more = rng.sample(range(low, high + 1), min(2 * count, max(0, high - low + 1)))
        else:
            more = self._spread(domain, 3 * count)
        items = list(found | dict.fromkeys(more))[:count]
        rng.shuffle(items)
        return items

    def letters(self, domain: Domain, count: int) -> list[str]:
        if self.values == "spread":
            return self.rng.choices(domain.letters, k=count)
        alphabet = self._alphabet(domain.letters)
        return self.rng.choices(alphabet, [self._weight(letter) for letter in alphabet], k=count)

    def _weight(self, letter: str) -> float:
        """How often the letter is drawn. It is the same throughout a call."""
        if letter not in self._weights:
            self._weights[letter] = 0.01 + self.rng.random() ** 2
        return self._weights[letter]

    def _alphabet(self, letters: str) -> list[str]:
        """The first few of each class, such as a, b, A, B, 0 and 1, or else any few."""
        if letters not in self._pools:
            classes, marks = _by_class(letters)
            if self.values == "few":
                few = [*each[: min(self.variety, 4)] for each in classes]
                few += sorted(marks, key=self._weight)[-max(2, self.variety) :]
            else:
                few = sorted(letters, key=self._weight)[-self.variety :]
                few += [each[-1] for each in classes if self.rng.random() < 0.3]
            self._pools[letters] = few, []
        return self._pools[letters][0]

    def _word(self, domain: Domain, most: int) -> str:
        low, high = domain.item_size or (1, SHORT_WORD)
        length = self.rng.randint(low, max(low, min(high, most)))
        return "".join(self.letters(domain, length))

    def _pool(self, domain: Domain) -> list[Any]:
        rng, variety, leaf = self.rng, self.variety, domain.kind.leaf.kind
        if leaf == "char" and domain.letters:
            return self._alphabet(domain.letters)
        if every := every_item(domain):
            return every if len(every) <= variety + 2 else rng.sample(every, variety)
        if leaf == "string":
            most = rng.randint(1, SHORT_WORD)
            return [self._word(domain, most) for _ in range(2 * variety)]
        assert domain.values
        low, high = domain.values
        if low > high:
            raise ValueError(f"no value of `{domain.key}` lies from {low} to {high}")
        if self.values == "ends":
            pool = [self._notable(domain.values, leaf) for _ in range(variety)]
        elif leaf == "float":
            pool = [rng.randint(-4, 8) / 2 for _ in range(variety)]
            pool = [number if low <= number <= high else low + abs(number) for number in pool]
        else:
            first, last = window(domain.values, variety)
            pool = list(range(first, last + 1))
        pool = [min(max(number, low), high) for number in pool]
        return list(map(float, pool)) if leaf == "float" else pool

    def _notable(self, span: Span, leaf: str) -> Any:
        """An end of the range, its neighbour, or a number whose count of digits is random."""
        rng, (low, high) = self.rng, span
        if rng.random() < 0.4:
            return rng.choice((low, low, low + 1, 0, high - 1, high, high))
        origin = min(max(0, low), high)
        reach = rng.choice([end - origin for end in span if end != origin] or [0])
        step = math.copysign((abs(reach) + 1) ** rng.random(), reach)
        return round(origin + step, 3) if leaf == "float" else origin + int(step)

    def _spread(self, domain: Domain, count: int) -> list[Any]:
        rng = self.rng
        if every := every_item(domain):
            return rng.choices(every, k=count)
        if domain.kind.leaf.kind == "string":
            most = MAX_ITEMS // max(count, self.size, 1) if self.exact else 2 * SHORT_WORD
            return [self._word(domain, most) for _ in range(count)]
        assert domain.values
        low, high = domain.values
        if domain.kind.leaf.kind == "float":
            return [min(max(round(rng.uniform(low, high), 3), low), high) for _ in range(count)]
        if high - low < 2**48:  # `choices` is much quicker, but draws no more bits than a float has
            return rng.choices(range(low, high + 1), k=count)
        return [rng.randint(low, high) for _ in range(count)]


def _pool_key(domain: Domain) -> object:
    return domain.kind.leaf, domain.values, domain.choices, domain.letters, domain.item_size


def every_item(domain: Domain) -> list[Any]:
    """Empty where the items are not listed, as with numbers and words."""
    leaf = domain.kind.leaf.kind
    listed = [False, True] if leaf == "bool" else domain.letters if leaf == "char" else ()
    return list(domain.choices or listed)


def window(span: Span, width: int) -> Span:
    """That many whole numbers of the span, as near to zero as it allows."""
    low, high = span
    first = max(low, min(-(width // 3), high - width + 1))
    return first, min(high, first + width - 1)


@functools.cache
def _by_class(letters: str) -> tuple[list[list[str]], list[str]]:
    classes = [[one for one in letters if one in each] for each in CLASSES]
    return list(filter(None, classes)), [one for one in letters if one not in "".join(CLASSES)]
