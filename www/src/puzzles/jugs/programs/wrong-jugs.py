def h(state, goal):
    if isinstance(goal, int):
        return 0 if goal in state else 1
    pairs = zip(state, goal)
    wrong = sum(want not in (None, have) for have, want in pairs)
    return wrong / 2
