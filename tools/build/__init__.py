"""Build Quartet for shipping: `python -m tools.build cart|web|app`. See docs/shipping.md."""
