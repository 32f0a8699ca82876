"""A benchmark for phone agents. Every pytest run imports this file, so it imports nothing."""

__version__ = "0.1.0"
