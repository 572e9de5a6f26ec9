from functools import cache


@cache
def homes(goal):
    return {t: (y, x) for y, row in enumerate(goal) for x, t in enumerate(row)}


def h(state, goal):
    home, total = homes(goal), 0
    for y, row in enumerate(state):
        for x, tile in enumerate(row):
            if tile != 0:
                total += abs(y - home[tile][0]) + abs(x - home[tile][1])
    return total
