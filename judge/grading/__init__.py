"""Grading a pile of other people's submissions: `grader` judges, and `gradebook` writes."""
