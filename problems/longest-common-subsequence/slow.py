"""Match the next letters if they are equal, or else skip either. Remember each result."""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        known: dict[tuple[int, int], int] = {}

        def longest(i: int, j: int) -> int:
            if i == len(text1) or j == len(text2):
                return 0
            if (i, j) not in known:
                if text1[i] == text2[j]:
                    known[i, j] = 1 + longest(i + 1, j + 1)
                else:
                    known[i, j] = max(longest(i + 1, j), longest(i, j + 1))
            return known[i, j]

        return longest(0, 0)
