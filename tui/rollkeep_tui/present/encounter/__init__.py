"""A party against a group, in words, tables and charts: before the fight, during it, and after."""
