"""The groups, cases and growth that a problem gets from its bounds alone."""

import contextlib
import itertools
import math
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import msgspec

from judge.problem.model import BOUNDS_SHAPE, CaseSpec, Recipe
from judge.problem.rules import Args, Invalid, Rules
from judge.problem.spec import GrowthSpec
from judge.values.domain import needs, span_of
from judge.values.generate.arguments import Drawer
from judge.values.generate.calls import calls
from judge.values.generate.layouts import extent_of, layouts_of
from judge.values.generate.sampler import MAX_ITEMS, Sampler
from judge.values.signature import Signature

GROUPS: dict[str, dict[str, Any]] = {
    "random": {"weight": 40, "about": "Many small cases, drawn from the bounds"},
    "scale": {"weight": 30, "big": True, "about": "The extremes of size, depth and value"},
}
# The name, size, values and number of calls of each set, and what it is like.
SMALL_SETS = [
    ("tiny", 3, "few", 500, "The smallest sizes, over a few values"),
    ("small", 7, "few", 1000, "Small cases over a few values, so that they repeat and tie"),
    ("ends", 6, "ends", 300, "Small cases with values from the ends of their ranges"),
    ("medium", 20, "few", 200, "Somewhat larger cases"),
    ("spread", 12, "spread", 50, "Small cases with any values"),
]
CALLS_PER_ITEM = 4  # it takes several calls to reach a state of a class and then to see it
ITEMS_PER_BIG_CASE, MAX_BIG_CALLS = 200, 4  # a layout that is small anyway comes several times
GROWTH_SIZES, GROWTH_SPAN = (1000, 32_000), 16  # its last size, and how many times the first it is
TRIES_PER_CALL, TRIES_PER_SIZE = 5, 2  # for a small call, and for a big one
MAX_FRUITLESS = 60  # tries in a row that give nothing new
EVERY, MAX_EVERY = "every", 10_000  # inputs, where the bounds allow no more
LAST_TRIES, SMALL_ENOUGH = 2000, 30


def stock_cases(signature: Signature, place: str) -> Iterator[CaseSpec]:
    def case(group: str, name: str, about: str, count: int, **parameters: Any) -> CaseSpec:
        recipe = Recipe(BOUNDS_SHAPE, {"layout": ""} | parameters, count)
        name = f"{group}-{name}"
        return CaseSpec(name=name, group=group, content=recipe, about=f"{about}.", place=place)

    most, unit = extent_of(signature)
    if ranges := _few_numbers(signature):
        count = math.prod(map(len, ranges))
        yield case("random", "all", "Every allowed input", count, size=1, values=EVERY)
    for name, size, values, count, about in () if ranges else SMALL_SETS:
        if signature.methods:
            size, count = size * CALLS_PER_ITEM, count * 2 // CALLS_PER_ITEM
        elif unit == "cells":
            size *= 3
        yield case("random", name, about, count, size=size, values=values)
    count = max(1, min(MAX_BIG_CALLS, ITEMS_PER_BIG_CASE // max(1, most)))
    most = most or MAX_ITEMS
    for layout, about in layouts_of(signature).items():
        # Two long sequences of calls are enough to show what is slow.
        size = most // 4 if signature.methods and layout.endswith("scending") else most
        yield case("scale", layout, about, count, size=size, layout=layout, values="spread")
    size = most // 4 if signature.methods else most
    for values, where in (("few", "near zero"), ("ends", "from the ends of their ranges")):
        about = f"A big case over a few values {where}"
        yield case("scale", values, about, count, size=size, layout="random", values=values)


def _few_numbers(signature: Signature) -> list[range]:
    """Each parameter's range, where all are whole numbers and every input can be tried."""
    ranges = []
    for one in signature.parameters:
        if one.type_name not in ("int", "long") or needs(one) or not one.values:
            return []
        low, high = span_of(one.values, {}) or (0, 0)
        ranges.append(range(low, min(high, low + MAX_EVERY) + 1))
    return [] if signature.methods or math.prod(map(len, ranges)) > MAX_EVERY else ranges


def stock_growth(signature: Signature) -> GrowthSpec | None:
    """None where the bounds leave too little room to tell one rate from another."""
    most, unit = extent_of(signature)
    if most < GROWTH_SIZES[0]:
        return None
    start = min(most, GROWTH_SIZES[1]) // GROWTH_SPAN
    request = {"shape": BOUNDS_SHAPE, "layout": "random", "values": "spread"}
    return GrowthSpec(request, start, start * GROWTH_SPAN, unit, "random input")


def drawn(
    signature: Signature, rules: Rules, recipe: Recipe, rng: Random, check: Callable[[Args], Args]
) -> list[Args]:
    """Distinct calls that pass `check`: `count` of them, unless the problem allows too few."""
    size, layout, values = (recipe.parameters[key] for key in ("size", "layout", "values"))
    if values == EVERY:
        return _every_input(signature, check)
    drawer, found, refusal = Drawer(signature.parameters), dict[bytes, Args](), ""

    def try_one(sampler: Sampler) -> None:
        nonlocal refusal
        try:
            args = calls(sampler, signature) if signature.methods else drawer.draw(sampler, {})
        except ValueError as error:  # one bound left no room for another
            refusal = str(error)
            return
        try:
            if msgspec.json.encode(args := rules.adjust(args, rng)) not in found:
                args = check(args)
                found.setdefault(msgspec.json.encode(args), args)
        except Invalid as error:
            refusal = str(error)

    fruitless = 0
    for _ in range(recipe.count * (TRIES_PER_SIZE if layout else TRIES_PER_CALL)):
        if (before := len(found)) == recipe.count or fruitless == MAX_FRUITLESS:
            break
        try_one(Sampler(rng, size, layout, values))
        fruitless = 0 if len(found) > before else fruitless + 1
    for tried in range(LAST_TRIES):  # the problem allows no such case, so ask for less and less
        if found:
            break
        size = size // 2 if size > SMALL_ENOUGH and tried % TRIES_PER_SIZE else size
        exact = layout if size > SMALL_ENOUGH else ""
        try_one(Sampler(rng, size, exact, rng.choice((values, "few", "spread"))))
    if not found:
        raise Invalid(
            f"no case drawn from the bounds is allowed ({refusal}). Correct the bounds, or let "
            "`adjust` in the rules mend each case, or skip the group"
        )
    return list(found.values())


def _every_input(signature: Signature, check: Callable[[Args], Args]) -> list[Args]:
    allowed = []
    for numbers in itertools.product(*_few_numbers(signature)):
        with contextlib.suppress(Invalid):
            allowed.append(check(list(numbers)))
    if not allowed:
        raise Invalid("the rules allow no input within the bounds")
    return allowed
