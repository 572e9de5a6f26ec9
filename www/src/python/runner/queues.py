"""Finds a search's queue, and whether it is full of the same states."""

import ast
from collections.abc import Iterator
from types import FrameType

from .traps import ADDS, SEQUENCES, Statement, calls, compares, is_name, name_of, own_nodes, value_of

TAKES = {"pop", "popleft", "get", "heappop", "remove"}
# In a shorter queue, repeats cost little.
LONG = 1000
MOST_READ = 50_000
# A* rightly queues a few states twice.
MOST_DIFFERENT = 0.75
SCALARS = (str, bytes, int, float, frozenset, type(None))


def collection_of(call: ast.Call) -> ast.AST | None:
    is_heap = name_of(call).startswith("heap") and call.args
    return call.args[0] if is_heap else getattr(call.func, "value", None)


def taken_from(statement: Statement) -> Iterator[ast.AST]:
    """A bare `path.pop()` only steps back."""
    for call in calls(statement.nodes):
        if name_of(call) in TAKES and (call.args or not isinstance(statement.node, ast.Expr)):
            yield collection_of(call)
    if isinstance(statement.node, ast.Delete):
        yield from (one.value for one in statement.node.targets if isinstance(one, ast.Subscript))


def added_to(statement: ast.stmt) -> set[str]:
    nodes = own_nodes(statement)
    stores = [one.value for one in nodes if isinstance(one, ast.Subscript) and isinstance(one.ctx, ast.Store)]
    adds = [collection_of(call) for call in calls(nodes) if name_of(call) in ADDS]
    return {ast.unparse(one) for one in stores + adds if is_name(one)}


def looked_up_in(loop: ast.stmt) -> set[str]:
    """What its conditions ask, as in `x in seen`, `seen[x]`, `seen.get(x)` or `has(seen, x)`."""
    nodes = [node for one in ast.walk(loop) if isinstance(one, ast.If) for node in ast.walk(one.test)]
    asked = [one.value for one in nodes if isinstance(one, ast.Subscript)]
    for one in nodes:
        if isinstance(one, ast.Compare) and compares(one.ops, ast.In, ast.NotIn):
            asked.append(one.comparators[-1])
        elif isinstance(one, ast.Call) and name_of(one) != "len":
            asked += [collection_of(one), *one.args]
    return {ast.unparse(one) for one in asked if is_name(one)}


def columns(items: list, within: tuple = ()) -> Iterator[list]:
    """Each field of the items, but not a parent, nor a path, whose length varies."""
    kinds = {type(item) for item in items}
    if all(issubclass(kind, SCALARS) for kind in kinds):
        if str not in kinds or len(kinds) > 1 or len({len(item) for item in items}) == 1:
            yield items
    elif all(issubclass(kind, SEQUENCES) for kind in kinds):
        if len({len(item) for item in items}) == 1:
            for column in zip(*items):
                yield from columns(list(column), within)
    elif kinds.isdisjoint(within):
        names = [*getattr(items[0], "__dict__", ()), *getattr(items[0], "__slots__", ())]
        for name in names:
            yield from columns([getattr(item, name, None) for item in items], (*within, *kinds))
        if not names:
            yield [repr(item) for item in items]


class Queues:
    def __init__(self, statements: list[Statement]) -> None:
        self.statements = statements
        self.seen: dict[str, tuple[Statement, object]] = {}
        # Later paths may all be as long as each other, but not as this entry's.
        self.first_entries: dict[str, object] = {}

    def examine(self, statement: Statement, frame: FrameType) -> None:
        for node in taken_from(statement):
            value = value_of(node, frame)
            # A `queue.Queue` keeps its items in this.
            items = getattr(value, "queue", value)
            if isinstance(items, SEQUENCES) and items:
                name = ast.unparse(node)
                self.seen[name] = statement, items
                self.first_entries.setdefault(name, items[0])

    def marks_on_joining(self, name: str) -> bool:
        blocks = [one.block for one in self.statements if name in added_to(one.node)]
        return any(added_to(statement) - {name} for block in blocks for statement in block)

    def late_mark(self, name: str, taking: Statement) -> Statement | None:
        """The statement that marks a state once it is taken, if only one can be that."""
        asked = looked_up_in(taking.loop) - {name} if taking.loop else set()
        marks = [one for one in self.statements if one.loop is taking.loop and added_to(one.node) & asked]
        return marks[0] if len(marks) == 1 else None

    def crowded(self) -> dict | None:
        for name, (taking, queue) in self.seen.items():
            if len(queue) >= LONG and not self.marks_on_joining(name):
                items = list(queue)[:MOST_READ]
                states = list(zip(*columns([*items, self.first_entries[name]])))
                different = len(set(states[:-1]))
                if 0 < different <= MOST_DIFFERENT * len(items):
                    mark = self.late_mark(name, taking)
                    place = {"line": (mark or taking).node.lineno, "isMark": bool(mark)}
                    return {**place, "name": name, "size": len(items), "different": different}
        return None
