"""Benchmarks: `python -m tools.bench [NAME ...]`. docs/figures.md has the current results."""
