"""Long work that pauses now and then, so that a page can stay responsive."""

from collections.abc import Generator
from typing import TypeVar

_Result = TypeVar("_Result")
_Other = TypeVar("_Other")
# It yields the share that is done.
Steps = Generator[float, None, _Result]
# So many rows are worked through between two pauses.
STRIDE = 200


def finish(steps: Generator[object, None, _Result]) -> _Result:
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: _Result = done.value
        return result


def within(
    steps: Generator[float | _Other, None, _Result], start: float, end: float
) -> Generator[float | _Other, None, _Result]:
    """Run the steps as part of a longer job, with their progress scaled from `start` to `end`."""
    try:
        while True:
            step = next(steps)
            yield start + (end - start) * step if isinstance(step, int | float) else step
    except StopIteration as done:
        result: _Result = done.value
        return result
