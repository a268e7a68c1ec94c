"""Results become words, tables and charts here, in the chosen language, for screens and commands alike.

There is a folder for each screen, and `common/` has what they share. `locales/` holds the catalogues and the
help pages.
"""
