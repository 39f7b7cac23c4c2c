"""A sequence of calls on a class."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from judge.values.domain import Domain, domain_of, needs, scope_of, span_of
from judge.values.formulas import Scope
from judge.values.generate.arguments import Drawer, is_single
from judge.values.generate.sampler import Sampler
from judge.values.signature import VOID, Method, Signature

LAYOUTS = {
    "random": "Calls in no order",
    "crowded": "Many values, each of which comes up again and again",
    "ascending": "All changes first, with rising values, and then the questions",
    "descending": "Falling values",
}
USUAL_CALLS = (1, 20_000)  # where the spec does not say
CROWD = 3000  # values, unless the constructor takes a capacity: then a few more than it holds


def calls(sampler: Sampler, signature: Signature) -> list[Any]:
    """The names of the calls, and the arguments of each. The constructor's come first."""
    rng, layout = sampler.rng, sampler.layout_among(tuple(LAYOUTS))
    count = sampler.length(span_of(signature.calls, {}) or USUAL_CALLS)
    # A capacity must be well below the number of calls, or it is never reached.
    few = max(2, sampler.size // 4)
    small = Sampler(rng, few, "highest" if sampler.exact else "", sampler.values)
    built = Drawer(signature.parameters).draw(small, {})
    for at, one in enumerate(signature.parameters):
        span = one.type_name == "int" and not needs(one) and span_of(one.values, {})
        if span and span[0] >= 0 and (sampler.values != "ends" or rng.random() < 0.8):
            built[at] = small.length(span)
    scope = scope_of(signature.parameters, built)
    sampler.variety = rng.randint(2, few + 2) if not sampler.exact else sampler.variety

    order = list(_methods(sampler, signature.methods, count, layout))
    crowd = min(count, int(max([0, *scope.values()]) * 1.05) or CROWD) + 1
    supplies = {
        method.function: iter(
            _arguments(sampler, method, order.count(method.function), scope, layout, crowd)
        )
        for method in signature.methods
    }
    return [[signature.class_name, *order], [built, *(next(supplies[name]) for name in order)]]


def _methods(sampler: Sampler, methods: list[Method], count: int, layout: str) -> Iterator[str]:
    rng, held = sampler.rng, 0
    weights = [1 if sampler.exact else 0.2 + rng.random() for _ in methods]
    adding = [method for method in methods if method.items == "adds"]
    changing = adding or [method for method in methods if method.returns == VOID] or methods
    for at, method in enumerate(rng.choices(methods, weights, k=count)):
        if layout == "ascending" and at < count // 2:
            method = rng.choice(changing)
        if not held and method.items in ("reads", "removes"):
            method = rng.choice(adding)
        held += (method.items == "adds") - (method.items == "removes")
        yield method.function


def _arguments(
    sampler: Sampler, method: Method, count: int, scope: Scope, layout: str, crowd: int
) -> list[list[Any]]:
    """For all of one method's calls."""
    keys = {one.key for one in method.parameters}
    if not any(keys.intersection(needs(one)) for one in method.parameters):
        domains = [_as_item(domain_of(one, scope)) for one in method.parameters]
        if all(map(is_single, domains)):
            columns = [_column(sampler, domain, count, layout, crowd) for domain in domains]
            return [[column[at] for column in columns] for at in range(count)]
    drawer, small = Drawer(method.parameters), Sampler(sampler.rng, 6, "", sampler.values)
    return [drawer.draw(small, scope) for _ in range(count)]


def _as_item(domain: Domain) -> Domain:
    """A string is drawn as a word, so that the same ones come up in several calls."""
    if domain.kind.kind != "string" or domain.structures:
        return domain
    return replace(domain, size=None, item_size=domain.size)


def _column(sampler: Sampler, domain: Domain, count: int, layout: str, crowd: int) -> list[Any]:
    if layout == "crowded" and sampler.exact:
        return sampler.rng.choices(sampler.crowd(domain, crowd), k=count)
    items = sampler.items(domain, count)
    if layout in ("ascending", "descending"):
        items.sort(reverse=layout == "descending")
    return items
