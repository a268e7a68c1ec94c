"""Having numba compile the loop. It is imported only here, and only once a group fight is asked for.

The loop's functions carry no decorator: all that `play_fights` calls are found, and compiled with it.
"""

import hashlib
import inspect
import threading
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import Future, wait
from enum import EnumType
from functools import cache
from types import FunctionType
from typing import Any

from rollkeep.encounter.simulation import rows
from rollkeep.encounter.simulation.loop import play_fights

Loop = Callable[..., Any]

_SECONDS_BETWEEN_PAUSES = 0.2  # at each, a screen may draw, which slows the compiler down
_MOST_PARTS_OF_A_SMALL_FUNCTION = 30  # with this, compiling is quickest
_OPTIONS: dict[str, Any] = {"_nrt": False}
"""The loop makes no array, so numba need not count references, which would take most of its time."""

_compiling = threading.Event()
_claim = threading.Lock()  # whoever takes it starts the work, and nobody gives it back
_loop = Future[Loop]()


@cache
def can_compile() -> bool:
    """numba has no build for some systems, and a user may have switched it off."""
    try:
        import numba
    except (ImportError, OSError):
        return False
    return not numba.config.DISABLE_JIT


def is_compiling() -> bool:
    """This holds for some seconds, the first time that a release meets a group fight on a machine."""
    return _compiling.is_set()


def compiled_loop(arguments: tuple[Any, ...]) -> Generator[None, None, Loop]:
    """This gives `play_fights` for arguments like these. It pauses often, and the work goes on if dropped."""
    if _claim.acquire(blocking=False):
        try:
            threading.Thread(target=_settle_the_loop, args=[arguments], name="compiling").start()
        except RuntimeError:  # the system has no thread to spare
            _settle_the_loop(arguments)
    while not wait([_loop], _SECONDS_BETWEEN_PAUSES).done:
        yield
    return _loop.result()


def _settle_the_loop(arguments: tuple[Any, ...]) -> None:
    try:
        _loop.set_result(_compiled(arguments))
    except BaseException as error:
        _loop.set_exception(error)
    finally:
        _compiling.clear()


def _compiled(arguments: tuple[Any, ...]) -> Loop:
    """A cache that cannot be written, or is damaged, only costs the time to compile."""
    import numba
    from numba.core import event

    class Watcher(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            _compiling.set()
            if not threading.main_thread().is_alive():
                raise SystemExit  # or the program could not end before the compiler has

        def on_end(self, _: object) -> None:
            pass

    # numba's cache looks at this function alone, and would miss a change to a rule in another file.
    entry = _calling_compiled_parts(play_fights)
    entry.__qualname__ = f"play_fights_{fingerprint_of(play_fights)}"
    signature = tuple(map(numba.typeof, arguments))
    with event.install_listener("numba:run_pass", Watcher()):
        try:
            compiled = numba.njit(signature, nogil=True, cache=True, **_OPTIONS)(entry)
        except Exception:
            compiled = numba.njit(signature, nogil=True, **_OPTIONS)(entry)
    # Called so, it does not work out the types of all its tables again for each batch.
    loop: Loop = compiled.get_overload(signature)
    return loop


def _calling_compiled_parts(function: Loop) -> FunctionType:
    """This copy of the function calls the compiled twin of each function that the original calls."""
    twins = {name: _twin_of(part) for name, part in _names_in(function).items() if inspect.isfunction(part)}
    return FunctionType(function.__code__, function.__globals__ | twins)


@cache
def _twin_of(part: Loop) -> Any:
    """All parts end up within one function. The large ones are merged before they are compiled."""
    import numba

    if part is rows.copied:
        return numba.njit(inline="always")(lambda fighter: fighter)  # a record is copied as it is stored
    twin = _calling_compiled_parts(part)
    if len(parts_of(part)) > _MOST_PARTS_OF_A_SMALL_FUNCTION:
        return numba.njit(inline="always")(twin)
    return numba.njit(forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS)(twin)


def parts_of(function: Loop) -> dict[str, object]:
    """This finds by name every function and constant that one uses, however deep."""
    parts: dict[str, object] = {}
    for name, part in _names_in(function).items():
        parts[f"{function.__module__}.{name}"] = part
        if inspect.isfunction(part) and part is not rows.copied:
            parts |= parts_of(part)
    return parts


def fingerprint_of(function: Loop) -> str:
    digest = hashlib.sha256(_contents_of(function))
    for name, part in sorted(parts_of(function).items()):
        digest.update(name.encode() + _contents_of(part))
    return digest.hexdigest()[:16]


@cache
def _names_in(function: Loop) -> Mapping[str, object]:
    return inspect.getclosurevars(function).globals


def _contents_of(part: object) -> bytes:
    if inspect.isfunction(part):
        code = part.__code__
        return code.co_code + repr((code.co_consts, code.co_names)).encode()
    if isinstance(part, EnumType):
        return repr(list(part)).encode()
    return repr(part).encode()
