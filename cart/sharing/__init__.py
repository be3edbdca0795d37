"""Games as files and links, written and read. docs/formats.md describes each form."""
