from heapq import heappop, heappush


def neighbours(row):
    gap = row.index("*")
    for cup in range(gap - 3, gap + 4):
        if cup != gap and 0 <= cup < len(row):
            cups = list(row)
            cups[gap], cups[cup] = cups[cup], "*"
            yield "".join(cups)


def misplaced(row, goal):
    return sum(a != b and a != "*" for a, b in zip(row, goal))


def fewest(start, goal):
    queue = [(misplaced(start, goal), 0, start)]
    seen = {start}
    while queue:
        _, jumps, row = heappop(queue)
        if row == goal:
            return jumps
        for after in neighbours(row):
            if after not in seen:
                seen.add(after)
                left = misplaced(after, goal)
                heappush(queue, (left, jumps + 1, after))
    return -1


print(fewest(input().strip(), input().strip()))
