# Recursion 90,000 deep, with a set and new lists in each call: several times the cost of a loop.
class Solution:
    def numIslands(self, grid):
        self.grid, self.seen = grid, set()
        islands = 0
        for row in range(len(grid)):
            for column in range(len(grid[0])):
                if self.is_new_land(row, column):
                    self.explore(row, column)
                    islands += 1
        return islands

    def is_new_land(self, row, column):
        if min(row, column) < 0 or row >= len(self.grid) or column >= len(self.grid[0]):
            return False
        return self.grid[row][column] == "1" and (row, column) not in self.seen

    def explore(self, row, column):
        self.seen.add((row, column))
        for down, right in [[1, 0], [-1, 0], [0, 1], [0, -1]]:
            if self.is_new_land(row + down, column + right):
                self.explore(row + down, column + right)
