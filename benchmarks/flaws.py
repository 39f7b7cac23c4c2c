"""Hundreds of wrong Word Ladder solutions, each a sound search with one flaw put in."""

import functools
import itertools
import zlib
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from string import ascii_lowercase

Solver = Callable[[str, str, list[str]], int]


def distance(word, other):
    return sum(map(str.__ne__, word, other, strict=True))


def wildcard(word, at):
    return f"{word[:at]}*{word[at + 1 :]}"


def links(words, key=wildcard, allows=None, bucket_size=None, degree=None):
    """`allows(word, other, position)` may forbid a change."""
    buckets = defaultdict(list)
    for word in words:
        for at in range(len(word)):
            buckets[key(word, at)].append(word)
    return lambda word: [
        other
        for at in range(len(word))
        for other in buckets[key(word, at)][:bucket_size]
        if other != word and (not allows or allows(word, other, at))
    ][:degree]


def one_ended(begin, end, words, keep=lambda level, goal: level, visits=None, **linking):
    neighbours, seen, level = links(words, **linking), {begin}, [begin]
    length = 1
    while end not in level:
        if not level or (visits and len(seen) > visits):
            return 0
        reached = dict.fromkeys(other for word in level for other in neighbours(word))
        level = keep([word for word in reached if word not in seen], end)
        seen.update(reached)
        length += 1
    return length


def two_ended(begin, end, words, **linking):
    if end not in words:
        return 0
    neighbours, seen = links(dict.fromkeys([*words, begin]), **linking), {begin, end}
    near, far, length = {begin}, {end}, 1
    while near:
        length += 1
        reached = {other for word in near for other in neighbours(word)}
        if reached & far:
            return length
        reached -= seen
        seen |= reached
        near, far = sorted([reached, far], key=len)
    return 0


def word_by_word(begin, end, words, turn, order, on_arrival):
    """A two-ended search that changes sides in the middle of a level."""
    if end not in words:
        return 0
    neighbours = links(dict.fromkeys([*words, begin]))
    sides = [(deque([begin]), {begin: 1}), (deque([end]), {end: 1})]
    while sides[0][0] and sides[1][0]:
        (queue, lengths), (_, opposite) = sides
        word = queue.popleft()
        if not on_arrival and word in opposite:
            return lengths[word] + opposite[word] - 1
        for other in order(neighbours(word)):
            if on_arrival and other in opposite:
                return lengths[word] + opposite[other]
            if other not in lengths:
                lengths[other] = lengths[word] + 1
                queue.append(other)
        sides = turn(sides)
    return next((n + sides[1][1][w] - 1 for w, n in sides[0][1].items() if w in sides[1][1]), 0)


def best_first(begin, end, words, weight):
    """A* with an estimate that is too high, or with weight 1, closed words too early."""
    neighbours, lengths, waiting = links(words), {begin: 1}, [begin]
    while waiting:
        waiting.remove(word := min(waiting, key=lambda w: lengths[w] + weight * distance(w, end)))
        if word == end:
            return lengths[word]
        for other in neighbours(word):
            if other not in lengths:
                lengths[other] = lengths[word] + 1
                waiting.append(other)
    return 0


def sweeps(begin, end, words, rounds):
    """Bellman-Ford with too few rounds, so that the order of the list matters."""
    neighbours, lengths = links([*words, begin]), {begin: 1}
    for word in words * rounds:
        if known := [lengths[other] for other in neighbours(word) if other in lengths]:
            lengths[word] = min(min(known) + 1, lengths.get(word, len(words) + 2))
    return lengths.get(end, 0)


def listed_by_hash(begin, end, words, key):
    """Tries every letter, and looks the result up by its `key`."""
    known, seen, queue = set(map(key, words)), {begin}, [(begin, 1)]
    for word, length in queue:
        if word == end:
            return length
        for at, letter in itertools.product(range(len(word)), ascii_lowercase):
            other = word[:at] + letter + word[at + 1 :]
            # A weak hash admits millions of unlisted words, so it stops taking them somewhere.
            if other not in seen and key(other) in known and len(seen) < len(words) + 300:
                seen.add(other)
                queue.append((other, length + 1))
    return 0


def visited_by_hash(begin, end, words, key):
    neighbours, seen, queue = links(words), {key(begin)}, [(begin, 1)]
    for word, length in queue:
        if word == end:
            return length
        for other in neighbours(word):
            if key(other) not in seen:
                seen.add(key(other))
                queue.append((other, length + 1))
    return 0


def _polynomial(word, base, modulus, start=0, first=97):
    return functools.reduce(lambda total, c: (total * base + ord(c) - first) % modulus, word, start)


def _fnv_1a(word):
    return functools.reduce(lambda h, c: (h ^ c) * 16777619 % 2**32, word.encode(), 2166136261)


HASHES = {
    "Java's hashCode": lambda w: _polynomial(w, 31, 2**32, first=0),
    "djb2": lambda w: _polynomial(w, 33, 2**32, start=5381, first=0),
    "sdbm": lambda w: _polynomial(w, 65599, 2**32, first=0),
    "FNV-1a": _fnv_1a,
    "CRC-32": lambda w: zlib.crc32(w.encode()),
    "5 bits a letter in 32": lambda w: _polynomial(w, 32, 2**32),
    "5 bits a letter in 32, from the right": lambda w: _polynomial(w[::-1], 32, 2**32),
    "8 bits a letter in 64": lambda w: _polynomial(w, 256, 2**64, first=0),
    "base 26 in 32 bits": lambda w: _polynomial(w, 26, 2**32),
    "base 27 in 31 bits": lambda w: _polynomial(w, 27, 2**31, first=96),
    "base 26 modulo 1e9+7": lambda w: _polynomial(w, 26, 10**9 + 7),
    "base 31 modulo 1e9+9, from the right": lambda w: _polynomial(w[::-1], 31, 10**9 + 9, first=96),
    "base 131 modulo 1e9+7": lambda w: _polynomial(w, 131, 10**9 + 7, first=0),
    "base 256 modulo 2**31-1": lambda w: _polynomial(w, 256, 2**31 - 1, first=0),
    "base 13331 modulo 998244353": lambda w: _polynomial(w, 13331, 998_244_353, first=0),
    "base 128 in a float": lambda w: float(_polynomial(w, 128, 2**99, first=0)),
    "base 131 in a float": lambda w: float(_polynomial(w, 131, 2**99, first=0)),
}


def _hashing_flaws() -> Iterator[tuple[str, Solver]]:
    for name, key in HASHES.items():
        yield f"hash: {name}, of listed words", functools.partial(listed_by_hash, key=key)
        yield f"hash: {name}, of visited words", functools.partial(visited_by_hash, key=key)
        pattern = lambda w, at, key=key: (at, key(wildcard(w, at)))  # noqa: E731
        yield f"hash: {name}, of patterns", functools.partial(one_ended, key=pattern)


def _number(word, base):
    return functools.reduce(lambda total, c: total * base + ord(c) % 32, word, 0)


def _linking_flaws() -> Iterator[tuple[str, dict]]:
    for n in range(1, 11):
        yield f"position: skips {n}", {"allows": lambda w, o, at, n=n: at != n - 1}
        for m in range(n):
            allows = lambda w, o, at, skipped=(n, m): (len(w), at) != skipped  # noqa: E731
            yield f"position: skips {m + 1} of {n}", {"allows": allows}
    for c in ascii_lowercase:
        yield f"letter: lacks {c}", {"allows": lambda w, o, at, c=c: o[at] != c}
        yield f"letter: never changes {c}", {"allows": lambda w, o, at, c=c: w[at] != c}
        yield f"key: {c} as wildcard", {"key": lambda w, at, c=c: wildcard(w, at).replace("*", c)}
    yield "letter: only later ones", {"allows": lambda w, o, at: o[at] > w[at]}
    yield "letter: none already in the word", {"allows": lambda w, o, at: o[at] not in w}
    yield "letter: only the first of its kind", {"allows": lambda w, o, at: w.index(w[at]) == at}
    yield "key: no position", {"key": lambda w, at: w[:at] + w[at + 1 :]}
    yield "key: sorted", {"key": lambda w, at: (at, *sorted(wildcard(w, at)))}
    yield "key: set of letters", {"key": lambda w, at: (at, frozenset(wildcard(w, at)))}
    yield "key: sum", {"key": lambda w, at: (at, sum(wildcard(w, at).encode()))}
    yield "key: replaces every copy", {"key": lambda w, at: w.replace(w[at], "*")}
    for base in (10, 16, 25):
        yield f"key: base {base}", {"key": lambda w, at, b=base: (at, _number(wildcard(w, at), b))}
    for bits in (16, 32, 40):
        key = lambda w, at, size=2**bits: (at, _number(wildcard(w, at), 32) % size)  # noqa: E731
        yield f"key: {bits} bits", {"key": key}
    for n in range(2, 10):
        yield f"key: first {n} letters", {"key": lambda w, at, n=n: (at, wildcard(w, at)[:n])}
    for n in (2, 5, 10, 16, 20, 25):
        yield f"cap: {n} words a bucket", {"bucket_size": n}
    for n in (2, 5, 10, 26, 50, 100):
        yield f"cap: {n} neighbours", {"degree": n}


def _nearest(level, goal, width=None, slack=10):
    ranked = sorted(level, key=lambda word: distance(word, goal))
    return [w for w in ranked[:width] if distance(w, goal) <= distance(ranked[0], goal) + slack]


def _searching_flaws() -> Iterator[tuple[str, Solver]]:
    for n in (10, 100, 1000, 5000, 10_000, 65_536, 90_000):
        yield f"cap: {n} visits", functools.partial(one_ended, visits=n)
    for n in (1, 3, 10, 100, 1000, 2000):
        for name, keep in {
            f"cap: first {n} of a level": lambda level, goal, n=n: level[:n],
            f"cap: last {n} of a level": lambda level, goal, n=n: level[-n:],
            f"greedy: beam of {n}": functools.partial(_nearest, width=n),
        }.items():
            yield name, functools.partial(one_ended, keep=keep)
    for n in range(8):
        keep = functools.partial(_nearest, slack=n)
        yield f"greedy: within {n} of the nearest", functools.partial(one_ended, keep=keep)
    for name, rule in {
        "only towards the end": lambda b, e, w, o, at: o[at] == e[at],
        "never away from the end": lambda b, e, w, o, at: w[at] != e[at],
        "never back to the begin": lambda b, e, w, o, at: o[at] != b[at],
        "only where the ends differ": lambda b, e, w, o, at: b[at] != e[at],
        "only the ends' letters": lambda b, e, w, o, at: o[at] in b + e,
    }.items():
        yield (
            f"greedy: {name}",
            lambda b, e, ws, rule=rule: one_ended(b, e, ws, allows=functools.partial(rule, b, e)),
        )
    for weight in (1, 1.5, 2, 100):
        yield f"greedy: A* of weight {weight}", functools.partial(best_first, weight=weight)
    for rounds in (1, 2, 3, 10, 26):
        yield f"order: {rounds} sweeps", functools.partial(sweeps, rounds=rounds)
    turns = {"in turn": lambda s: s[::-1], "smaller": lambda s: sorted(s, key=lambda x: len(x[0]))}
    for (name, turn), order, on_arrival in itertools.product(
        turns.items(), (list, sorted), (True, False)
    ):
        yield (
            f"meeting: {name}, {order.__name__}, on {'arrival' if on_arrival else 'departure'}",
            functools.partial(word_by_word, turn=turn, order=order, on_arrival=on_arrival),
        )


def _found_by_bisection(word, words):
    return words[bisect_left(words, word) :][:1] == [word]


def _list_flaws() -> Iterator[tuple[str, Callable]]:
    """Each turns the list into the one that is searched."""
    yield "order: skips the first word", lambda b, e, ws: ws[1:]
    yield "order: skips the last word", lambda b, e, ws: ws[:-1]
    yield "order: stops at the end word", lambda b, e, ws: ws[: [*ws, e].index(e) + 1]
    yield "order: starts at the begin word", lambda b, e, ws: ws[ws.index(b) if b in ws else 0 :]
    yield "order: takes it as sorted", lambda b, e, ws: ws * _found_by_bisection(e, ws)
    for n in (10, 100, 500, 1000, 4096, 5000, 10_000, 32_768, 65_536):
        yield f"cap: first {n} words", lambda b, e, ws, n=n: ws[:n]


def _answer_flaws() -> Iterator[tuple[str, Callable]]:
    """Each turns the right answer `r` into the one that is returned."""
    for n in (3, 5, 10, 26, 50, 100, 255, 500, 1000, 2500, 4096, 4999, 5001, 10_000, 13_000):
        yield f"cap: depth {n}", lambda b, e, ws, r, n=n: r * (r <= n)
    for n in (100, 1000, 4999, 5000, 50_000, 99_999):
        yield f"cap: gives up past {n} words", lambda b, e, ws, r, n=n: r * (len(ws) <= n)
    yield "cap: depth of the list's size", lambda b, e, ws, r: r * (r <= len(ws))
    yield "cap: depth of twice the length", lambda b, e, ws, r: r * (r <= 2 * len(b) + 1)
    yield "cap: depth of 26 a letter", lambda b, e, ws, r: r * (r <= 26 * len(b))
    for n in range(1, 11):
        yield f"length: one more at {n}", lambda b, e, ws, r, n=n: r + (r and len(b) == n)
        yield f"length: 1 for none at {n}", lambda b, e, ws, r, n=n: r or int(len(b) == n)
    for n in range(2, 13):
        yield f"depth: one less at {n}", lambda b, e, ws, r, n=n: r - (r == n)
    for n in range(1, 13):
        yield f"tiny: 0 for {n} words", lambda b, e, ws, r, n=n: r * (len(ws) != n)
        yield f"tiny: 2 for none in {n} words", lambda b, e, ws, r, n=n: r or 2 * (len(ws) == n)
    yield "tiny: one letter is always 2", lambda b, e, ws, r: 2 if len(b) == 1 else r
    yield "tiny: one change is always 2", lambda b, e, ws, r: 2 if distance(b, e) == 1 else r
    yield "tiny: fewer words than letters", lambda b, e, ws, r: r * (len(ws) >= len(b))
    yield "tiny: a listed begin word counts twice", lambda b, e, ws, r: r + (r and b in ws)
    yield "greedy: counts the differences", lambda b, e, ws, r: r and distance(b, e) + 1


def _backwards(solve, begin, end, words, _):
    """The same search, from the end word."""
    return solve(end, begin, list(dict.fromkeys([*words, begin]))) if end in words else 0


# A solver here also gets the right answer, last, which saves most of them a search.
SOUND = {
    "one-ended": lambda b, e, ws, r: one_ended(b, e, ws),
    "two-ended": lambda b, e, ws, r: two_ended(b, e, ws),
    "backwards": functools.partial(_backwards, one_ended),
}


def flawed() -> Iterator[tuple[str, Callable]]:
    for (name, linking), search in itertools.product(_linking_flaws(), (one_ended, two_ended)):
        solve = functools.partial(search, **linking)
        yield f"{name} ({search.__name__})", lambda b, e, ws, r, solve=solve: solve(b, e, ws)
    for name, solve in _searching_flaws():
        yield name, lambda b, e, ws, r, solve=solve: solve(b, e, ws)
        yield f"{name} (backwards)", functools.partial(_backwards, solve)
    for name, solve in _hashing_flaws():
        yield name, lambda b, e, ws, r, solve=solve: solve(b, e, ws)
    for name, cut in _list_flaws():
        yield name, lambda b, e, ws, r, cut=cut: one_ended(b, e, cut(b, e, ws))
    yield from _answer_flaws()
