from importlib import import_module

import pytest


@pytest.fixture(autouse=True)
def counted_work_decides(monkeypatch):
    """A busy machine must not cut a run short, and a script need not run for long."""
    module = import_module("slow_to_fast.waste.why_slow")
    monkeypatch.setattr(module, "FUNCTION_SECONDS", 120)
    monkeypatch.setattr(module, "SCRIPT_STEPS", 500_000)
