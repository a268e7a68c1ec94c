"""What every screen stands on: the frame, tabs, help, the palette, input and background work."""
