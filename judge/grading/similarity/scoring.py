"""How alike two files are, given what the other files of their problem and language hold."""

import bisect
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

# Weights are worked out as if there were this many more files, each unlike any other. Otherwise
# five copies in a pile of six would seem to hold only what everyone writes.
UNSEEN_FILES = 4
ENOUGH = 50  # the weight of phrases below which two files may well be alike by chance

# In a big pile, a file is scored only against those that share most of its rarest phrases.
PAIRS_SCORED = 25_000  # in all, unless that leaves each file fewer than LEAST_PARTNERS
LEAST_PARTNERS = 20
VOTES = 2_000  # for each file: how many holders of its phrases are counted


class Index:
    """Files are known by their position. References make a phrase commoner, but are not scored."""

    def __init__(
        self,
        fingerprints: list[Sequence[int]],
        starters: list[Sequence[int]],
        references: list[Sequence[int]],
    ) -> None:
        self._fingerprints = fingerprints
        self._holders: dict[int, list[int]] = defaultdict(list)
        for file, phrases in enumerate(fingerprints):
            for phrase in phrases:
                self._holders[phrase].append(file)
        given, taught = set(itertools.chain(*starters)), Counter(itertools.chain(*references))
        files = len(fingerprints) + len(references)
        self._weights = {
            phrase: 0 if phrase in given else _rarity(len(holders) + taught[phrase], files)
            for phrase, holders in self._holders.items()
        }
        self._totals = [sum(map(self._weights.__getitem__, each)) for each in fingerprints]

    def shared(self, a: int, b: int) -> dict[int, float]:
        """The phrases of both files, each with its weight."""
        both = set(self._fingerprints[a]).intersection(self._fingerprints[b])
        return {phrase: self._weights[phrase] for phrase in both}

    def scores(self) -> Iterator[tuple[float, int, int]]:
        """Of the pairs that share anything beyond the starter. The lower position comes first."""
        for a, partners in self._partners().items():
            weight_of = {phrase: self._weights[phrase] for phrase in self._fingerprints[a]}.get
            for b in partners:
                if shared := sum(map(weight_of, self._fingerprints[b], itertools.repeat(0))):
                    yield _score(shared, self._totals[a], self._totals[b]), a, b

    def _partners(self) -> dict[int, Sequence[int]]:
        """For each file, the later files to score it against."""
        files = len(self._fingerprints)
        most = max(LEAST_PARTNERS, PAIRS_SCORED // files)
        if files <= most:
            return {a: range(a + 1, files) for a in range(files)}
        later = defaultdict(set)
        for a in range(files):
            for b, _ in self._votes(a).most_common(most):
                later[min(a, b)].add(max(a, b))
        return {a: sorted(partners) for a, partners in later.items()}

    def _votes(self, file: int) -> Counter[int]:
        """How many of a file's rarest phrases each other file holds."""
        phrases = filter(self._weights.__getitem__, self._fingerprints[file])
        votes: list[int] = []
        for holders in sorted(map(self._holders.__getitem__, phrases), key=len):
            if (room := VOTES - len(votes)) <= 0:
                break
            # Its neighbours, so that files which are all alike do not all choose the same few.
            at = bisect.bisect_left(holders, file)
            votes += holders[at + 1 : at + 1 + room] + holders[max(0, at - room) : at]
        return Counter(votes)


def _rarity(holders: int, files: int) -> float:
    """Inverse document frequency: 1 if no third file holds the phrase, and near 0 if all do."""
    files += UNSEEN_FILES
    return math.log(files / max(holders, 2)) / math.log(files / 2)


def _score(shared: float, a: float, b: float) -> float:
    """The shared part of one file times that of the other, by weight; less if both weigh little."""
    confidence = math.sqrt(min(1, math.sqrt(a * b) / ENOUGH))
    return shared / a * shared / b * confidence
