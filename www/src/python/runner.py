"""Runs a reader's code again and again in one interpreter, each time as if it were a new process."""

import atexit
import builtins
import functools
import gc
import json
import linecache
import os
import runpy
import sys
import threading
import traceback
import types
from array import array
from collections.abc import Callable
from io import FileIO
from numbers import Real

FILE = "main.py"
INPUT = "/tmp/input"
RECURSION_LIMIT = sys.getrecursionlimit()
BUILTINS = dict(vars(builtins))
# A program may close its streams, as open(0) does.
KEPT_STREAMS = {stream: os.dup(stream) for stream in (1, 2)}

# There are no threads here. Contest programs start one only to get a larger stack.
threading.Thread.start = lambda self: self.run()
threading.Thread.join = lambda self, timeout=None: None
threading.stack_size = lambda size=0: 0
os._exit = sys.exit


def open_streams(text: str, is_interactive: bool) -> FileIO:
    """Gives a second handle on standard input, which shares its position."""
    for stream, kept in KEPT_STREAMS.items():
        os.dup2(kept, stream)
    with open(INPUT, "w") as file:
        file.write(text)
    source = os.open(INPUT, os.O_RDONLY)
    if source != 0:
        os.dup2(source, 0)
        os.close(source)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", 1 if is_interactive else -1, closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, errors="backslashreplace", closefd=False)
    return FileIO(os.dup(0))


def flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The program has closed or replaced it.


def new_module(name: str, source: str) -> types.ModuleType:
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.argv = [FILE]
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = FILE
    return module


def describe(error: BaseException) -> dict:
    """The traceback without this file's frames, and the reader's line that it ends at."""
    sys.setrecursionlimit(RECURSION_LIMIT)
    frames = error.__traceback__.tb_next
    lines = [line for frame, line in traceback.walk_tb(frames) if frame.f_code.co_filename == FILE]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines.append(error.lineno)
    text = "".join(traceback.format_exception(type(error), error, frames))
    return {"code": "raised", "traceback": text, "line": lines[-1] if lines else None}


def outcome(failure: dict | None, **more: object) -> str:
    return json.dumps({"failure": failure, **more})


def input_with_prompt_aside(prompt: object = "") -> str:
    """As on a terminal, where a prompt is not part of the output."""
    print(prompt, end="", file=sys.stderr)
    return BUILTINS["input"]()


def run(source: str, text: str, is_interactive: bool) -> str:
    """Gives, as JSON, how the program failed and whether it read its input."""
    stdin = open_streams(text, is_interactive)
    if is_interactive:
        builtins.input = input_with_prompt_aside
    failure = None
    try:
        exec(compile(source, FILE, "exec"), vars(new_module("__main__", source)))
    except SystemExit as ending:
        failure = describe(ending) if ending.code else None
    except BaseException as error:
        failure = describe(error)
    builtins.__dict__.update(BUILTINS)
    atexit._run_exitfuncs()
    flush_streams()
    # Now, so that a file left open cannot close the next run's stream.
    new_module("__main__", source)
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    gc.collect()
    with stdin:
        return outcome(failure, hasRead=stdin.tell() > 0)


@functools.cache
def read_list(text: str) -> object:
    items = [int(item) if item.isdigit() else None if item == "?" else item for item in text.split(",")]
    return tuple(items) if len(items) > 1 else items[0]


def read_state(text: str) -> object:
    """Commas separate the items of a tuple, and slashes its rows."""
    return tuple(map(read_list, text.split("/"))) if "/" in text else read_list(text)


def evaluate(
    source: str, puzzle: str, states: str, goal: str, on_values: Callable[[array], None]
) -> str:
    """Hands over h of each line of `states`, in batches. Gives a failure as `run` does."""
    open_streams("", True).close()
    module, state = new_module("heuristic", source), None
    module.puzzle = json.loads(puzzle)
    try:
        exec(compile(source, FILE, "exec"), vars(module))
        if not callable(h := vars(module).get("h")):
            return outcome({"code": "no-h"})
        target, lines = read_state(goal), states.split("\n")
        for first in range(0, len(lines), 500):
            values = array("d")
            for state in lines[first : first + 500]:
                value = h(read_state(state), target)
                if not (isinstance(value, Real) and value >= 0):
                    return outcome({"code": "bad-value", "value": repr(value), "state": state})
                values.append(min(value, sys.float_info.max) if isinstance(value, int) else value)
            on_values(values)
        return outcome(None)
    except BaseException as error:
        return outcome({**describe(error), "state": state})
    finally:
        flush_streams()
        read_list.cache_clear()


# A call through C uses the browser's stack, which holds only about 300. So programs get the
# standard library's other lru_cache, which is written in Python.
compiled, sys.modules["_functools"] = sys.modules["_functools"], None
functools._lru_cache_wrapper = runpy.run_module("functools")["_lru_cache_wrapper"]
sys.modules["_functools"] = compiled

# Collecting after each run is quick if it need not look at the standard library.
gc.freeze()
