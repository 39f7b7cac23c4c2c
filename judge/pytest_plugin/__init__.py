"""`pytest --judge`. Every run of pytest loads this module, so it imports nothing of the judge."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("judge", "judging interview solutions").addoption
    add("--judge", action="store_true", help="Collect each solution's groups of cases as tests.")
    add("--judge-only", action="store_true", help="As --judge, and collect no other tests.")
    add("--judge-quick", action="store_true", help="Leave out the big groups.")
    add("--judge-problem", metavar="SLUG|SPEC.yaml", help="The problem to judge against.")
    add("--judge-seed", type=int, metavar="N", help="For generated cases.")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "judge: a solution's cases, collected by --judge")
    if config.getoption("judge") or config.getoption("judge_only"):
        # pytest looks at every name of a plugin, which would set off a lazy import.
        from judge.pytest_plugin.collection import Solutions

        config.pluginmanager.register(Solutions(), "judge-solutions")
