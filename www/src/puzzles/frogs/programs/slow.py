from collections import deque


def neighbours(row):
    gap = row.index("*")
    for cup in range(gap - 3, gap + 4):
        if cup != gap and 0 <= cup < len(row):
            cups = list(row)
            cups[gap], cups[cup] = cups[cup], "*"
            yield "".join(cups)


def fewest(start, goal):
    queue = deque([(start, 0)])
    seen = [start]
    while queue:
        row, jumps = queue.popleft()
        if row == goal:
            return jumps
        for after in neighbours(row):
            if after not in seen:
                seen.append(after)
                queue.append((after, jumps + 1))
    return -1


print(fewest(input().strip(), input().strip()))
