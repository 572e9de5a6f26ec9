"""Runs a user's code, in an interpreter that is thrown away afterwards.

JavaScript leaves a request in a file, calls `serve`, and reads what is sent to its devices.
"""

import ast
import atexit
import builtins
import functools
import gc
import importlib
import inspect
import io
import json
import os
import random
import runpy
import sys
import types
from array import array
from numbers import Real

from . import failures, system, threads
from .failures import FILE
from .profiler import Profiler

REQUEST = "/tmp/request.json"
VALUES = "/dev/values"
BATCH = 500
# Importing these does more than define names.
NOT_PRELOADED = {"this", "antigravity"}


def preload(source: str) -> None:
    """Imports the standard modules that the source names, so that each run need not compile them."""
    names = []
    try:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                names.append(node.module or "")
        for name in names:
            if name.split(".")[0] in sys.stdlib_module_names - NOT_PRELOADED:
                importlib.import_module(name)
    except Exception:
        pass  # The run itself meets this again, and reports it.
    # Collecting after each run is quick if it need not look at the standard library.
    gc.collect()
    gc.freeze()


def begin(name: str, source: str, is_interactive: bool) -> types.ModuleType:
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", 1 if is_interactive else -1, closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, errors="backslashreplace", closefd=False)
    sys.argv = [FILE]
    with open(FILE, "w", errors="replace") as file:
        file.write(source)
    random.seed()
    system.restart_clocks()
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__, module.__builtins__ = FILE, builtins
    return module


def flush_files() -> None:
    """All that are open, since a program may write through one of its own, as with open(1, "w")."""
    kinds = (io.TextIOWrapper, io.BufferedWriter)
    for file in [sys.stdout, *(one for one in gc.get_objects() if isinstance(one, kinds))]:
        try:
            file.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The program has closed or replaced it.


def input_with_prompt_aside(prompt: object = "", read=input, write=print) -> str:
    """As on a terminal, where a prompt is not part of the output."""
    write(prompt, end="", file=sys.stderr)
    return read()


def keeps_hashes(source: str) -> bool:
    """Whether it names `hash` outside a `__hash__`. Inside one, a hash that two states share does no harm."""
    nodes = [ast.parse(source)] if "hash" in source else []
    for node in nodes:
        if not (isinstance(node, ast.FunctionDef) and node.name == "__hash__"):
            nodes.extend(ast.iter_child_nodes(node))
    return any(isinstance(node, ast.Name) and node.id == "hash" for node in nodes)


def run(source: str, is_interactive: bool) -> None:
    names = vars(begin("__main__", source, is_interactive))
    own_builtins = dict(vars(builtins))
    if is_interactive:
        builtins.input = input_with_prompt_aside
    ending = None
    try:
        code = compile(source, FILE, "exec")
        if keeps_hashes(source):
            names["hash"] = system.wide_hash
        exec(code, names)
    except BaseException as error:
        ending = error
    # In the order in which CPython ends.
    threads.finish()
    atexit._run_exitfuncs()
    builtins.__dict__.update(own_builtins)
    if ending is not None and (not isinstance(ending, SystemExit) or ending.code):
        failures.report(ending)
    flush_files()
    del names, ending, sys.modules["__main__"]
    gc.collect()
    flush_files()


def profile(source: str, seconds: float) -> None:
    """Ends the program after this time, and sends where it was spent."""
    Profiler(source, seconds)
    run(source, False)


@functools.cache
def read_list(text: str) -> object:
    items = [int(item) if item.isdigit() else None if item == "?" else item for item in text.split(",")]
    return tuple(items) if len(items) > 1 else items[0]


def read_state(text: str) -> object:
    """Commas separate the items of a tuple, and slashes its rows."""
    return tuple(map(read_list, text.split("/"))) if "/" in text else read_list(text)


def arguments_after_state(h: object, goal: object) -> tuple | None:
    """The goal, unless h takes only the state, or has a default there that is no state, as in
    h(state, cache={}). None if h can take neither."""
    for others in ((goal,), ()):
        try:
            signature = inspect.signature(h)
            signature.bind(None, *others)
        except (TypeError, ValueError):
            continue
        defaults = [parameter.default for parameter in signature.parameters.values()]
        return () if any(isinstance(one, dict | Real) for one in defaults[1:2]) else others
    return None


def evaluate(source: str, puzzle: dict, states: str, goal: str | list[str]) -> None:
    """Sends h of each line of `states`, in batches. With a list of goals, all are names, which h gets as they are."""
    read = read_state if isinstance(goal, str) else lambda name: name
    module, state = begin("heuristic", source, True), None
    module.puzzle = puzzle
    try:
        exec(compile(source, FILE, "exec"), vars(module))
        h = vars(module).get("h")
        if (others := arguments_after_state(h, read(goal))) is None:
            return system.send(failure={"code": "no-h"})
        lines = states.split("\n")
        with open(VALUES, "wb", 0) as device:
            for first in range(0, len(lines), BATCH):
                values = array("d")
                for state in lines[first : first + BATCH]:
                    value = h(read(state), *others)
                    if not (isinstance(value, Real) and value >= 0):
                        failure = {"code": "bad-value", "value": repr(value), "state": state}
                        return system.send(failure=failure)
                    values.append(min(value, sys.float_info.max) if isinstance(value, int) else value)
                device.write(values)
    except BaseException as error:
        failures.report(error, state=state)
    finally:
        flush_files()


def extend(modules: dict[str, str], *arguments: object) -> None:
    """Adds modules that few visitors need to this package, and calls the last one's `main`."""
    for name, text in modules.items():
        module = sys.modules[f"{__package__}.{name}"] = types.ModuleType(f"{__package__}.{name}")
        module.__package__ = __package__
        exec(compile(text, f"{failures.FOLDER}/{name}.py", "exec"), vars(module))
    module.main(*arguments)


def report_overflow() -> None:
    """Called on top of the frames that overflowed the browser's stack."""
    failures.report_limit("recursion")
    flush_files()


def serve() -> None:
    with open(REQUEST) as file:
        name, *arguments = json.load(file)
    os.remove(REQUEST)
    {"preload": preload, "run": run, "profile": profile, "evaluate": evaluate, "extend": extend}[name](*arguments)


system.install()
threads.install()

# A call through C uses the browser's stack, which holds only about 300. So programs get the
# standard library's other lru_cache, which is written in Python.
compiled, sys.modules["_functools"] = sys.modules["_functools"], None
functools._lru_cache_wrapper = runpy.run_module("functools")["_lru_cache_wrapper"]
sys.modules["_functools"] = compiled
