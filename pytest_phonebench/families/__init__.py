"""The built-in generators of tasks. The library loads them as it does an extension's."""
