"""Links two copies only when one of them is new, so a cycle loses an edge."""


class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        if not node:
            return None
        copies, stack = {node: Node(node.val)}, [node]
        while stack:
            original = stack.pop()
            for other in original.neighbors:
                if other not in copies:
                    copies[other] = Node(other.val, [copies[original]])
                    copies[original].neighbors.append(copies[other])
                    stack.append(other)
        return copies[node]
