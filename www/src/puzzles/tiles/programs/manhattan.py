def h(state, goal):
    home, total = sum(goal, ()), 0
    for y, row in enumerate(state):
        for x, tile in enumerate(row):
            if tile != 0:
                down, across = divmod(home.index(tile), len(row))
                total += abs(y - down) + abs(x - across)
    return total
