"""Stages, and their map."""
