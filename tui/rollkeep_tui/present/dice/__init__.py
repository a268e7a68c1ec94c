"""The odds of pools, raises, comparisons, contests and single rolls are put into words here."""
