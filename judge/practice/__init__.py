"""The practice loop: statements, the history, the plan of reviews, and watching a file."""
