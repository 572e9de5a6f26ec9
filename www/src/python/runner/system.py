"""The clocks, alarms and resource limits that a process has on Linux, and Pyodide lacks."""

import faulthandler
import json
import os
import signal
import sys
import time
import types
from collections import namedtuple
from collections.abc import Callable

MESSAGES = "/dev/messages"
CPU_CLOCKS = (time.CLOCK_PROCESS_CPUTIME_ID, time.CLOCK_THREAD_CPUTIME_ID)
# The runner's frames, beneath a program's own.
RUNNER_DEPTH = 3

began = 0.0
# What is to be called when, by who asked for it.
timers: dict[object, tuple[float, Callable[[], None]]] = {}


def send(**message: object) -> None:
    device = os.open(MESSAGES, os.O_WRONLY)
    os.write(device, json.dumps(message).encode())
    os.close(device)


def restart_clocks() -> None:
    global began
    began = time.monotonic()


def time_used() -> float:
    return time.monotonic() - began


def set_timer(owner: object, seconds: float, act: Callable[[], None]) -> None:
    timers[owner] = (time.monotonic() + seconds, act)
    ask_for_signal()


def ask_for_signal() -> None:
    # A copy, since a timer may run at any moment.
    if waiting := list(timers.values()):
        soonest = min(due for due, _ in waiting)
        send(signal=int(signal.SIGUSR2), inMs=1000 * (soonest - time.monotonic()))


def run_due_timers(*_: object) -> None:
    try:
        for owner, (due, act) in list(timers.items()):
            if due <= time.monotonic() and timers.pop(owner, None):
                act()
    finally:
        ask_for_signal()


def wait_until(is_over: Callable[[], bool], seconds: float | None = None) -> bool:
    """A worker cannot sleep, so it spins. Timers come as signals meanwhile."""
    end = None if seconds is None else time.monotonic() + seconds
    while not is_over() and (end is None or time.monotonic() < end):
        pass
    return is_over()


def setitimer(which: int, seconds: float, interval: float = 0) -> tuple[float, float]:
    number = [signal.SIGALRM, signal.SIGVTALRM, signal.SIGPROF][which]

    def ring() -> None:
        setitimer(which, interval, interval)
        handler = signal.getsignal(number)
        if callable(handler):
            handler(number, sys._getframe())
        elif handler != signal.SIG_IGN:
            os._exit(128 + number)

    due, _ = timers.pop(number, (0, None))
    if seconds:
        set_timer(number, seconds, ring)
    return max(0.0, due - time.monotonic()), 0.0


def resource_module() -> types.ModuleType:
    """Limits are remembered, and have no effect."""
    resource = types.ModuleType("resource")
    names = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS".split()
    limits = dict.fromkeys(range(len(names)), (-1, -1))
    vars(resource).update({f"RLIMIT_{name}": number for number, name in enumerate(names)})
    vars(resource).update(RLIM_INFINITY=-1, RUSAGE_SELF=0, RUSAGE_CHILDREN=-1, error=OSError)
    usage = namedtuple("struct_rusage", "ru_utime ru_stime ru_maxrss")
    resource.getrlimit = limits.__getitem__
    resource.setrlimit = lambda which, pair: limits.update({which: tuple(pair)})
    resource.getpagesize = lambda: 4096
    resource.getrusage = lambda who: usage(time_used(), 0.0, 0)
    return resource


def wide_hash(value: object, narrow: Callable[[object], int] = hash) -> int:
    """About 64 bits. With the browser's 32, a set of hashes would lose a few of the 8-puzzle's states."""
    if isinstance(value, int) and 0 <= value < 2**61:
        return value
    if isinstance(value, str | bytes | tuple):
        other = value * 2
    elif isinstance(value, frozenset):
        other = frozenset(zip(value))
    else:
        return type(value).__hash__(value) if type(value).__hash__ else narrow(value)
    return narrow(value) << 32 | narrow(other) & 0xFFFFFFFF


def install() -> None:
    read_clock, set_limit, get_limit = time.clock_gettime, sys.setrecursionlimit, sys.getrecursionlimit
    sys.modules["resource"] = resource_module()
    time.process_time = time.thread_time = time_used
    time.process_time_ns = time.thread_time_ns = lambda: int(1e9 * time_used())
    time.clock_gettime = lambda clock: time_used() if clock in CPU_CLOCKS else read_clock(clock)
    time.clock_gettime_ns = lambda clock: int(1e9 * time.clock_gettime(clock))
    faulthandler.dump_traceback_later = lambda *_, **__: None
    # Programs take it for infinity, and compare it with numbers such as 10 ** 18.
    sys.maxsize = 2**63 - 1
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, 2**30) + RUNNER_DEPTH)
    sys.getrecursionlimit = lambda: get_limit() - RUNNER_DEPTH
    sys.setrecursionlimit(get_limit())
    os.times = lambda: os.times_result((time_used(), 0.0, 0.0, 0.0, time.monotonic()))
    signal.signal(signal.SIGUSR2, run_due_timers)
    signal.ITIMER_REAL, signal.ITIMER_VIRTUAL, signal.ITIMER_PROF = range(3)
    signal.setitimer = setitimer
    signal.alarm = lambda seconds: round(setitimer(signal.ITIMER_REAL, seconds)[0])
