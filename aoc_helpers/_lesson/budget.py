"""A step counter that stops a slow method before it hangs the kernel."""

from typing import Self

from slow_to_fast.errors import OverBudgetError


class Budget:
    """Counts steps, and raises an error once there are more than `limit`.

    In a `with` block, that error only ends the block and prints its message.
    """

    def __init__(self, limit: int = 1_000_000) -> None:
        self.limit = limit
        self.spent = 0

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self.limit:
            message = f"Stopped: this needs more than its budget of {self.limit:,} steps."
            raise OverBudgetError(message)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, OverBudgetError):
            print(error)
        return isinstance(error, OverBudgetError)
