"""Games as files and links, written and read. docs/formats.md describes each form."""

from cart.sharing.reader import read

__all__ = ["read"]
