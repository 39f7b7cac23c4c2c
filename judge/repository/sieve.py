"""A quick test of a file's words, which spares most files of a repository from being parsed."""

import re
import string

from judge.discovery.vocabulary import USUAL, is_shared, vocabulary
from judge.problem.model import Header

# Words are compared as entry points are: without case or underscores. NULs are UTF-16's.
LETTERS = (string.ascii_letters + string.digits).encode()
FOLDED = bytes(byte if byte in LETTERS else ord(" ") for byte in range(256)).lower()
DROPPED = b"_\0"
# A name where code could define it, as in `search(`, `search = ` or `class Trie`.
DEFINITION = re.compile(
    rb"\b(?:(?:class|def|struct|type)\s++\w++|(?<!\.)\w++(?=\s*+\()|\w++(?=\s*+[=<:{]))"
)


def words_in(data: bytes) -> set[bytes]:
    return set(data.translate(FOLDED, DROPPED).split())


def definitions_in(data: bytes) -> set[bytes]:
    """For a note, whose prose is full of entry points' names: "search", "insert", "exists"."""
    return words_in(b" ".join(DEFINITION.findall(data.replace(b"\0", b""))))


def is_about(problem: Header, words: set[bytes]) -> bool:
    """Whether a telling word of its title or signature is there, perhaps inside a longer name."""
    text = b" ".join(words)
    return any(word.encode() in text for word in vocabulary(problem) - USUAL)


class Sieve:
    """Its time for a file does not grow with the number of entry points, given as plain names."""

    def __init__(self, entries: list[str]) -> None:
        self._own = tuple({name.encode() for name in entries if not is_shared(name)})
        self._shared = {name.encode() for name in entries if is_shared(name)}
        self._met: set[bytes] = set()
        self._versions: set[bytes] = set()  # of the words met: `ladderlength`, `ladderlength2`

    def has_own_name(self, words: set[bytes]) -> bool:
        """Whether one starts with an entry point that only one problem has."""
        new = words - self._met
        self._met |= new
        self._versions.update(word for word in new if word.startswith(self._own))
        return not self._versions.isdisjoint(words)

    def has_shared_name(self, words: set[bytes]) -> bool:
        """Only the very word counts, or `rob` would be found in `robot`."""
        return not self._shared.isdisjoint(words)
