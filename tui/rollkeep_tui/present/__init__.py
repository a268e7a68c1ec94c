"""Results as words, tables and charts, in the chosen language, for the screens and the commands alike."""
