"""Blind pairwise judging of a run's traces, and ratings from anybody's votes."""
