"""`pbrain-quartet` from a checkout, with nothing installed: `python -m tools.pbrain`."""

from cart.pbrain import main

if __name__ == "__main__":
    main("python -m tools.pbrain")
