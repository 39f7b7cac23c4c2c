"""Avoids only the nodes on the current path, and so walks every path in the graph."""


class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        copies, path = {}, set()

        def find(original):
            copies.setdefault(original, Node(original.val))
            path.add(original)
            for other in original.neighbors:
                if other not in path:
                    find(other)
            path.remove(original)

        if not node:
            return None
        find(node)
        for original, copy in copies.items():
            copy.neighbors = [copies[other] for other in original.neighbors]
        return copies[node]
