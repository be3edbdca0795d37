"""What every screen uses: controls, text, widgets, sound, and time to think."""
