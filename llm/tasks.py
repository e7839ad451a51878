"""Running many requests at once."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from .request import Deferred, NoAnswer

Item = TypeVar("Item")
Result = TypeVar("Result")


def run(work: Coroutine[Any, Any, Result]) -> Result:
    """`asyncio.run` that also works in a notebook, where a loop is running already."""
    if not _in_a_loop():
        return asyncio.run(work)
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    loop = runner.get_loop()
    task = loop.create_task(work)

    def finish() -> Result:
        with runner:
            return loop.run_until_complete(task)

    with ThreadPoolExecutor(1) as pool:
        try:
            return pool.submit(finish).result()
        except KeyboardInterrupt:
            # Otherwise the work would go on spending behind the interrupted cell.
            loop.call_soon_threadsafe(task.cancel)
            raise


def _in_a_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


async def together(steps: Iterable[Awaitable[Result]]) -> list[Result]:
    """The steps' results. A deferred step lets the others finish, so that one batch round holds all that it can."""
    outcomes = await asyncio.gather(*steps, return_exceptions=True)
    errors = [outcome for outcome in outcomes if isinstance(outcome, BaseException)]
    if errors:
        # Callers carry on after these two, so neither may hide an error that ends the run.
        raise min(errors, key=lambda error: (isinstance(error, Deferred), isinstance(error, NoAnswer)))
    return [outcome for outcome in outcomes if not isinstance(outcome, BaseException)]


async def for_each(items: Iterable[Item], work: Callable[[Item], Awaitable[None]], at_once: int) -> None:
    """Start the items in order, each as soon as an earlier one is done. The first error stops them all."""
    remaining = iter(items)

    async def worker() -> None:
        for item in remaining:
            await work(item)

    workers = [asyncio.create_task(worker()) for _ in range(at_once)]
    try:
        await asyncio.gather(*workers)
    finally:
        for task in workers:
            task.cancel()
        await asyncio.gather(*workers, return_exceptions=True)
