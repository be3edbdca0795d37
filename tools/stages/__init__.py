"""Solvers and seeded tools that make and prove the content of cart/stages."""
