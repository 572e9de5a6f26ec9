"""Threads, one at a time. That serves a program that starts one for a larger stack or as a watchdog.

A thread runs to its end once something waits, and a timer when it is due. Where threads would
have to take turns, the run ends unjudged.
"""

import os
import queue
import threading
import time
from collections.abc import Callable

from . import failures, system

# Started, and yet to run.
waiting: list[threading.Thread] = []
# Innermost last, each with whether what it has interrupted is waiting for its end.
running: list[tuple[threading.Thread, bool]] = []


def run(thread: threading.Thread, is_awaited: bool) -> None:
    if thread in waiting:
        waiting.remove(thread)
        system.send(hasWaitingThreads=bool(waiting))
    running.append((thread, is_awaited))
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        threading.excepthook(threading.ExceptHookArgs([type(error), error, error.__traceback__.tb_next, thread]))
        failures.report(error, isInThread=True)
    finally:
        running.pop()


def pause(is_over: Callable[[], bool], seconds: float | None) -> bool:
    """Lets the other threads run, until there is no need to wait or the time is up."""
    if is_over() or seconds == 0:
        return is_over()
    is_holding_up = not all(is_awaited for _, is_awaited in running)
    while waiting and not is_holding_up and not is_over():
        run(waiting[0], False)
    if not is_over() and (is_holding_up or (running and seconds is None)):
        failures.report_limit("threads")
        os._exit(0)
    return system.wait_until(is_over, seconds)


def start(thread: threading.Thread) -> None:
    thread._started.set()
    if isinstance(thread, threading.Timer):
        seconds, thread.interval = thread.interval, 0
        system.set_timer(thread, seconds, lambda: run(thread, False))
    else:
        waiting.append(thread)
        system.send(hasWaitingThreads=True)


def is_set_to_run(thread: object) -> bool:
    return isinstance(thread, threading.Timer) and thread in system.timers and not thread.finished.is_set()


def join(thread: threading.Thread, timeout: float | None = None) -> None:
    if thread in waiting:
        run(thread, timeout is None)
    system.wait_until(lambda: not is_set_to_run(thread), timeout)


def is_alive(thread: threading.Thread) -> bool:
    join(thread, 0)
    return thread in dict(running) or is_set_to_run(thread) or thread is threading.main_thread()


def sleep(seconds: float) -> None:
    pause(lambda: False, seconds)


class Waiter:
    """The lock on which a Condition waits, and so a Queue, an Event or a Future."""

    is_held = False

    def acquire(self, blocking: bool = True, timeout: float | None = None) -> bool:
        is_free = pause(lambda: not self.is_held, timeout if blocking else 0)
        self.is_held = True
        return is_free

    def release(self) -> None:
        self.is_held = False


def finish() -> None:
    """A process waits for its threads and timers, unless they are daemons."""
    for act in reversed(threading._threading_atexits):
        act()
    while thread := next((one for one in waiting if not one.daemon), None):
        run(thread, True)
    system.wait_until(lambda: not any(is_set_to_run(one) and not one.daemon for one in [*system.timers]))
    system.timers.clear()


def install() -> None:
    threading.Thread.start, threading.Thread.join, threading.Thread.is_alive = start, join, is_alive
    threading.stack_size = lambda size=0: 0
    threading._allocate_lock = Waiter
    queue.SimpleQueue = queue._PySimpleQueue
    time.sleep = sleep
