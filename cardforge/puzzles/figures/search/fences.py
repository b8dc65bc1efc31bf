"""Walking every closed loop that touches the start and uses just so many empty places."""

from collections.abc import Iterator, Sequence

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.figures.lattice import DIRECTIONS, Edge, Lattice, Node
from cardforge.puzzles.model import Moves


class Fences:
    def __init__(self, lattice: Lattice, edges: Sequence[Edge], moves: Moves, budget: Budget) -> None:
        self.lattice, self.old, self.budget = lattice, frozenset(edges), budget
        self.keeps, self.lays = len(edges) - moves.taken, moves.laid
        self.posts = sorted({node for edge in edges for node in lattice.nodes(edge)})
        self._ways: dict[Node, list[tuple[Node, Edge, bool]]] = {}
        self._visited: set[Node] = set()

    def round(self, cells: int) -> Iterator[list[Edge]]:
        """Each loop once: walked clockwise, from the first of the start's ends that it passes."""
        twice = cells if self.lattice.grid == "triangle" else 2 * cells
        for number, home in enumerate(self.posts):
            if sum(min(self.lattice.nodes(edge)) >= home for edge in self.old) < self.keeps:
                return
            self._visited = set(self.posts[: number + 1])
            yield from self._walks(home, home, self.keeps, self.lays, twice)

    def _walks(self, home: Node, at: Node, keeps: int, lays: int, twice: int) -> Iterator[list[Edge]]:
        """`twice` is double the area that the rest of the walk must sweep, as seen from home."""
        self.budget.spend(5)
        left, a, b = keeps + lays - 1, at[0] - home[0], at[1] - home[1]
        for node, edge, held in self._ways.get(at) or self._leaving(at):
            if not (keeps if held else lays):
                continue
            p, q = node[0] - home[0], node[1] - home[1]
            rest = twice - (a * q - b * p)
            if not left:
                if node == home and not rest:
                    yield [edge]
            elif node not in self._visited and self._distance(p, q) <= left:
                self._visited.add(node)
                for walk in self._walks(home, node, keeps - held, lays - (not held), rest):
                    yield [edge, *walk]
                self._visited.remove(node)

    def _distance(self, a: int, b: int) -> int:
        return max(abs(a), abs(b), abs(a + b)) if self.lattice.grid == "triangle" else abs(a) + abs(b)

    def _leaving(self, node: Node) -> list[tuple[Node, Edge, bool]]:
        ways = self._ways[node] = []
        for direction in self.lattice.directions:
            da, db = DIRECTIONS[direction]
            ahead, behind = (node[0] + da, node[1] + db), (node[0] - da, node[1] - db)
            for end, edge in (ahead, (*node, direction)), (behind, (*behind, direction)):
                ways.append((end, edge, edge in self.old))
        return ways
