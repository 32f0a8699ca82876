"""Proving a task: its solution passes, and what should fail does."""
