"""Gomoku on screen."""
