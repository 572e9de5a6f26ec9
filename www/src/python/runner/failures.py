"""Tells a program's own errors from those that only a browser gives it."""

import errno
import os
import re
import sys
import traceback

from . import system

FILE = "main.py"
FOLDER = os.path.dirname(__file__)
# They need processes, sockets or an event loop.
SYSTEM_MODULES = ("multiprocessing", "subprocess", "socket", "asyncio", "pyodide")
# How Python says that a number does not fit in a word.
TOO_LARGE = r"to C (unsigned long|long|s?size_t)$|index-sized|<= sys\.maxsize|^'[lL]' format requires"


def is_misnamed(module: str) -> bool:
    """Such as "colections", or Python 2's "Queue"."""
    import difflib

    names = sys.stdlib_module_names
    return module not in names and bool(difflib.get_close_matches(module.lower(), names, cutoff=0.85))


def limit_met(error: BaseException, files: list[str]) -> str | None:
    """What the browser lacks, if that is why the error was raised."""
    if isinstance(error, ModuleNotFoundError):
        if is_misnamed(error.name or ""):
            return None
        return "system" if any(name in (error.name or "") for name in SYSTEM_MODULES) else "module"
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return "recursion"
    if re.search(TOO_LARGE, str(error)):
        return "word-size"
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return "system"
    is_in_system = any(f"/{name}" in files[-1] for name in SYSTEM_MODULES) if files else False
    return "system" if is_in_system or "start new thread" in str(error) else None


def report(error: BaseException, **more: object) -> None:
    """With a traceback that has none of the runner's frames, and the user's line that it ends at."""
    sys.setrecursionlimit(10_000)
    described = traceback.TracebackException.from_exception(error)
    frames = [frame for frame in described.stack if not frame.filename.startswith(FOLDER)]
    described.stack[:] = frames
    lines = [frame.lineno for frame in frames if frame.filename == FILE]
    is_syntax = isinstance(error, SyntaxError) and not frames
    line = error.lineno if is_syntax else lines[-1] if lines else None
    failure = {"traceback": "".join(described.format()), "line": line, **more}
    if limit := limit_met(error, [frame.filename for frame in frames]):
        system.send(failure={**failure, "code": "limit", "limit": limit})
    else:
        system.send(failure={**failure, "code": "syntax" if is_syntax else "raised"})


def report_limit(limit: str) -> None:
    """At the user's line that is running now."""
    frames = traceback.walk_stack(sys._getframe())
    line = next((line for frame, line in frames if frame.f_code.co_filename == FILE), None)
    system.send(failure={"code": "limit", "limit": limit, "line": line})
