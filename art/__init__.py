"""The readable sources of everything seen and heard. `python -m tools.bake` bakes them."""
