from heapq import heappop, heappush


def neighbours(row):
    gap = row.index("*")
    for cup in range(gap - 3, gap + 4):
        if cup != gap and 0 <= cup < len(row):
            cups = list(row)
            cups[gap], cups[cup] = cups[cup], "*"
            yield "".join(cups)


def estimate(row, goal):
    return sum(a != b and a != "*" for a, b in zip(row, goal))


def fewest(start, goal):
    queue, best = [(0, 0, start, 0)], {start: 0}
    while queue:
        _, _, state, moves = heappop(queue)
        if state == goal:
            return moves
        for after in neighbours(state):
            if after not in best or moves + 1 < best[after]:
                best[after] = moves + 1
                left = estimate(after, goal)
                heappush(queue, (moves + 1 + left, left, after, moves + 1))
    return -1


print(fewest(input(), input()))
