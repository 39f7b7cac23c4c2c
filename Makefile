PYTHON ?= python3
BIN = .venv/bin

.PHONY: demo test test-harness lint verify

demo: .venv/.base
	$(BIN)/judge run submissions/word-ladder/accepted/plain_bfs.py

test: .venv/.full
	$(BIN)/python -m compileall -q judge problems  # once, and not at each start of the judge
	$(BIN)/pytest -n auto

# What depends on the version of Python: `make test-harness PYTHON=python3.14`.
HARNESS_TESTS = \
	$(patsubst %,tests/languages/python/test_%.py,files_as_saved habits profiler types writing) \
	tests/sandbox/test_child.py tests/debugging/test_stepping.py \
	tests/problem/test_references.py::test_it_may_recurse_deeply_and_use_the_implicit_imports \
	tests/runner/test_blame.py::test_an_endless_recursion_is_an_error_though_time_runs_out_before_the_stack \
	tests/runner/test_blame.py::test_a_breakpoint_is_blamed_on_its_own_line \
	'tests/runner/test_blame.py::test_a_stack_overflow_is_blamed_on_the_recursive_call[py]' \
	'tests/runner/test_machine_faults.py::test_deep_recursion_on_a_small_stack[py]'

test-harness: .venv/.uv
	$(BIN)/uv run --quiet --isolated --no-project --python $(PYTHON) \
		--with-editable . --with pytest --with hypothesis pytest --no-npm $(HARNESS_TESTS)

verify: .venv/.base
	$(BIN)/judge setup
	$(BIN)/judge verify

lint: .venv/.full
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/.base: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.full: .venv/.base
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	touch $@

.venv/.uv: .venv/.base
	$(BIN)/pip install --quiet uv
	touch $@
