def h(state, goal):
    if isinstance(goal, int):
        return 0 if goal in state else 1
    return sum(want not in (None, have) for have, want in zip(state, goal)) / 2
