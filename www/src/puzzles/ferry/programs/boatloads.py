def h(state, goal):
    banks, side = state
    return banks.count("L") / puzzle["boat"]
