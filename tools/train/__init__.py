"""Seeded tools that make the tables and weights of cart/ai."""
