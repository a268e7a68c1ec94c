"""The encounter screen: a party against a group, before and during play."""
