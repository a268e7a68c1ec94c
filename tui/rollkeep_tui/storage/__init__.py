"""What the app keeps between runs. docs/storage.md gives the places and the formats."""
