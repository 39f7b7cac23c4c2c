"""Records each copy before visiting the neighbours, which lead back to it."""


class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        copies = {}

        def copy(original):
            if original not in copies:
                copies[original] = Node(original.val)
                copies[original].neighbors = [copy(other) for other in original.neighbors]
            return copies[original]

        return copy(node) if node else None
