"""Python solutions. What runs in the sandbox is in `judge.python_harness`."""
