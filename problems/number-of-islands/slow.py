"""From each land cell not yet seen, recurse into the four neighbours. Count the starts.

The grid stays as it was given, at the cost of a set, and of a stack as deep as the largest island.
"""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        seen: set[tuple[int, int]] = set()

        def finds_land(r: int, c: int) -> bool:
            is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[r])
            if not is_inside or grid[r][c] == "0" or (r, c) in seen:
                return False
            seen.add((r, c))
            for y, x in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
                finds_land(y, x)
            return True

        return sum(finds_land(r, c) for r, row in enumerate(grid) for c in range(len(row)))
