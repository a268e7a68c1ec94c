"""Dice are thrown and logged here."""
