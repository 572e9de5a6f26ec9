import json
from collections import deque
from itertools import combinations

puzzle = json.loads(input())
NAMES = puzzle["passengers"]
ROWERS = set(puzzle.get("rowers") or NAMES)
WEIGHTS = dict(zip(NAMES, puzzle.get("weights", [])))


def safe(group):
    return not any(
        rule["who"] in group
        and group & set(rule["harms"])
        and not group & set(rule.get("unless", []))
        for rule in puzzle.get("rules", [])
    )


def can_row(crew):
    weight = sum(WEIGHTS.get(name, 0) for name in crew)
    return crew & ROWERS and safe(crew) and weight <= puzzle.get("load", weight)


def is_goal(state):
    return "L" not in state


def neighbours(state):
    side, other = "LR" if state[-1] == "L" else "RL"
    here = [name for name, bank in zip(NAMES, state) if bank == side]
    for size in range(1, puzzle["boat"] + 1):
        for crew in map(set, combinations(here, size)):
            stay = set(here) - crew
            if can_row(crew) and safe(stay) and safe(set(NAMES) - stay):
                banks = (side if name in stay else other for name in NAMES)
                yield "".join(banks) + "," + other


def shortest(start):
    queue = deque([[start]])
    seen = {start}
    while queue:
        path = queue.popleft()
        if is_goal(path[-1]):
            return path
        for after in neighbours(path[-1]):
            if after not in seen:
                seen.add(after)
                queue.append(path + [after])
    return [-1]


print(*shortest(puzzle.get("from") or "L" * len(NAMES) + ",L"), sep="\n")
