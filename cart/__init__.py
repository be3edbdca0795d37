"""Quartet: 2048, Snake, the 15-puzzle and Gomoku in one Pyxel cartridge."""

__version__ = "2.0.0"
