"""Weighing the evidence that a file solves a problem.

An entry point's name counts most, unless several problems have it. A header or a path is only a
mark, which the code has to bear out: tests, helpers and other solutions lie under the same marks.
"""

import functools
import re
from enum import IntEnum

from msgspec import Struct

from judge.discovery.code import Code, is_in_solution
from judge.discovery.marks import NO_TITLE, Mark, Strength, parts_of
from judge.discovery.vocabulary import (
    ATTEMPTS,
    GENERIC,
    differs_in_parameters,
    is_shared,
    is_telling,
    vocabulary,
    words,
)
from judge.languages.base import Function
from judge.languages.entry import is_named_for, is_version_of, plain_name
from judge.problem.model import Header


class Sure(IntEnum):
    NO = 0
    FITS = 1  # a function could be called for it: enough among one person's uploads
    POSSIBLE = 2  # and nothing speaks against it: enough for a file that the user named
    LIKELY = 3  # a mark that the code bears out: enough for a file found in a folder
    VERSION = 4  # a name such as `ladderLength2`
    NAMED = 5  # the entry point
    CERTAIN = 6  # the entry point, in class Solution: enough for what looks like a test


class Match(Struct, frozen=True):
    problem: Header
    sure: Sure
    entry: str = ""  # the function or class that is named for the problem, if one is
    fits: bool = False  # it has the right parameters, or methods
    is_marked: bool = False  # by the header or the path
    has_sign: bool = True  # False for a guess: the fallback, or the problem that was asked for


class Evidence:
    """For one problem. `is_asked`: the user asked for this problem, as with --problem."""

    def __init__(
        self, problem: Header, code: Code, path: str, mark: Mark | None, *, is_asked: bool
    ) -> None:
        self._problem, self._signature, self._code = problem, problem.signature, code
        self._words, self._path, self._is_asked = vocabulary(problem), path, is_asked
        # How strongly the header and path speak for this problem, and for another.
        self._for = self._against = Strength.FAINT
        # Whether they say which problem a shared name is for. Even `20.py` does, beside `isValid`.
        self._is_settled = False
        if mark and mark.problem and is_same(problem, mark.problem):
            self._for, self._is_settled = mark.strength, mark.strength is not Strength.LOOSE
        elif mark and (mark.problem or problem.leetcode or not is_asked):
            self._against = mark.strength  # a spec without a number may be for any of LeetCode's
        # Whether the file is called after it, as `word_ladder.py` is.
        self._is_meant = bool(self._for and mark and mark.is_whole_name)

    def by_name(self) -> Match | None:
        """The best of the functions that are named for the problem, if there is one."""
        matches = [
            Match(self._problem, sure, function.name, fits, bool(self._for))
            for function, fits in self._code.entries(self._signature)
            if is_version_of(function.name, self._signature)
            if (sure := self._of_name(function, fits))
        ]
        return max(matches, key=lambda match: (match.sure, match.fits), default=None)

    def _of_name(self, function: Function, fits: bool) -> Sure:
        if is_named_for(name := function.name, self._signature):
            is_method = is_in_solution(function) or (bool(self._signature.methods) and fits)
            sure = Sure.CERTAIN if is_method else Sure.NAMED
        elif fits and self._is_version(function):
            name, sure = self._signature.name, Sure.VERSION
        else:
            return Sure.NO
        is_plain_word = len(words(name)) == 1 and not self._signature.methods
        if is_shared(name) or (is_plain_word and not self._own_words_in(function)):
            return sure if self._is_meant else self._of_shared_name(function, fits, sure)
        if self._for > Strength.LOOSE:
            return sure
        if self._is_serving(function) or (self._against and self._has_other_entry):
            return Sure.FITS
        if not (fits or is_in_solution(function)):
            return Sure.FITS if self._against else Sure.POSSIBLE
        is_doubtful = (
            sure is Sure.VERSION or not fits or function.name not in self._code.outer_names
        )
        return Sure.FITS if is_doubtful and self._against is Strength.FIRM else sure

    def _of_shared_name(self, function: Function, fits: bool, sure: Sure) -> Sure:
        """`rob` is `sure` only where something else says which of its problems is meant."""
        if not fits or self._code.contradicts(function, self._signature):
            is_marked = self._for > Strength.LOOSE
            return Sure.POSSIBLE if is_marked else Sure.FITS if self._is_asked else Sure.NO
        if self._is_settled:
            return sure
        if self._is_serving(function) or self._is_nondescript(function):
            return Sure.NO
        if self._against is Strength.FIRM:
            return Sure.FITS
        is_alone = function.name in self._code.outer_names and not self._has_other_entry
        if is_alone and differs_in_parameters(function.name) and self._has_its_parameters(function):
            return sure
        is_open = not (self._for or self._against or self._is_near_miss())
        return sure if self._is_asked and is_open else Sure.FITS

    def _is_nondescript(self, function: Function) -> bool:
        """Anyone's function may be called `solve`."""
        is_method = self._code.is_parsed and is_in_solution(function)
        has_sign = self._for or self._is_asked or is_method or self._own_words_in(function)
        return words(function.name) <= GENERIC and not has_sign

    def _is_near_miss(self) -> bool:
        """`binary-search/` is near to "Search in Rotated Sorted Array", but is something else."""
        own = words(f"{self._problem.title} {self._signature.name}")
        titles = [words(part) - NO_TITLE for part in parts_of(self._path)[:2]]
        return any(one & own and (one - own or len(one) > 2) for one in titles)

    def _is_version(self, function: Function) -> bool:
        """`ladderLengthBFS` is one of `ladderLength`. `levelOrderBottom` solves something else."""
        name = self._signature.name
        if is_shared(function.name):
            return False
        if words(function.name) - words(name) <= GENERIC | ATTEMPTS | self._words:
            return True
        is_ours = self._for is Strength.FIRM or (is_in_solution(function) and not self._for)
        is_open = (self._is_meant or not is_shared(name)) and len(words(name)) > 1
        return is_open and (is_ours or is_telling(self._own_words_in(function)))

    def _is_serving(self, function: Function) -> bool:
        """As `mergeTwoLists` may serve `sortList`, and `class Trie` a method of Solution."""
        return function.name not in self._code.outer_names and self._has_other_entry

    @functools.cached_property
    def _has_other_entry(self) -> bool:
        """Whether the file has what looks like the entry point of some other problem."""
        outermost, is_class = self._code.outermost, bool(self._signature.methods)
        if is_class and outermost and self._is_other_class(outermost[-1].owner):
            return True  # helpers mostly come first: `class Trie`, then `class WordFilter`
        entries = [f for f in outermost if self._code.looks_like_an_entry(f, beside_class=is_class)]
        return not all(self._is_usual(function.name) for function in entries)

    def _is_other_class(self, name: str) -> bool:
        """`TimeMap` is named for another problem. `Graph` and `TrieNode` may serve any."""
        return len(words(name)) > 1 and "node" not in words(name) and not self._is_usual(name)

    def _is_usual(self, name: str) -> bool:
        """Whether a solution to this problem could well have something of this name."""
        own = words(" ".join([self._signature.name, *self._signature.aliases]))
        return words(name) <= GENERIC | ATTEMPTS | self._words | own

    def by_shape(self) -> Match:
        """For a file in which no function is named for a problem."""
        code = self._code
        entries = [one for one in code.entries(self._signature) if one[0].name in code.outer_names]
        if code.outermost:
            sure = max((self._of_shape(*entry) for entry in entries), default=Sure.NO)
        else:
            is_other = self._against or (code.reads_input and not self._is_on_topic)
            sure = Sure.LIKELY if self._is_meant else Sure.NO if is_other else Sure.POSSIBLE
        if f".{self._signature.name}(" in code.text:  # it drives a solution in another file
            sure = min(sure, Sure.POSSIBLE)
        if not (self._for or self._is_asked or self._problem.fallback):
            sure = min(sure, Sure.FITS)
        has_sign = bool(self._for) or any(is_telling(self._own_words_in(f)) for f, _ in entries)
        fits = any(fits for _, fits in entries)
        return Match(self._problem, sure, "", fits, bool(self._for), has_sign)

    def _of_shape(self, function: Function, fits: bool) -> Sure:
        name, declared, is_marked = (
            words(function.name),
            self._own_words_in(function),
            bool(self._for),
        )
        on_topic = self._is_on_topic
        is_styled = self._code.is_in_leetcodes_style(function) or bool(self._signature.methods)
        if self._for is Strength.LOOSE and is_styled and not name <= GENERIC:
            # `coin-change-2.py` has `change(amount, coins)`.
            is_same_call = len(self._signature.passed) > 1 and self._has_its_parameters(function)
            is_likely = is_possible = is_telling(declared) and is_same_call
        elif is_telling(declared):  # as in `hops(begin, end, words)`
            is_likely = (is_marked or self._is_asked) and (fits or self._is_meant)
            is_possible = self._against is not Strength.FIRM
        elif name <= GENERIC | self._words:
            is_likely = fits and (self._for is Strength.FIRM or (is_marked and on_topic))
            is_plain = function.name == "solve" and (bool(declared) or not is_styled)
            is_bare = len(name) == 1 or not is_styled
            is_helping = self._has_other_entry or self._is_other_class(function.owner)
            is_vague = on_topic or (is_bare and not is_helping)
            is_possible = not self._against and (is_marked or is_plain or (fits and is_vague))
        else:  # in LeetCode's style, a name of its own is that of another problem
            is_alone = len(self._code.outermost) == 1 or bool(declared)
            is_likely = fits and self._is_meant and on_topic and is_alone
            is_possible = not (self._against or is_styled) and (is_marked or (fits and on_topic))
        if is_possible:
            return Sure.LIKELY if is_likely else Sure.POSSIBLE
        return Sure.FITS if fits else Sure.NO

    @property
    def _is_on_topic(self) -> bool:
        """Whether the code uses a telling word of the problem's title."""
        return bool(self._code.words & words(self._problem.title) & self._words)

    def _own_words_in(self, function: Function) -> set[str]:
        """The problem's own words among its parameters."""
        return words(self._code.parameters(function)) & self._words

    def _has_its_parameters(self, function: Function) -> bool:
        """By name, and in order. `heights` will do for `height`."""
        written = iter(re.findall(r"\w+", plain_name(self._code.parameters(function))))
        names = [{plain_name(one.key), plain_name(one.code_name)} for one in self._signature.passed]
        return all(any({word, word.removesuffix("s")} & own for word in written) for own in names)


def is_same(one: Header, other: Header) -> bool:
    """Whether they are one problem. A spec that extends another is the same as that one."""
    numbers = {one.leetcode, other.leetcode} - {None}
    return one.signature.name == other.signature.name and len(numbers) < 2
