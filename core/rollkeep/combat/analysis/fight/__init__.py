"""The exact fight, by dynamic programming over every state that it can be in.

`scenarios.py` lists the ways in which a fight can start. `table.py` says what a state is, and `hits.py` what
a turn's attacks do to it. `blocks.py` finds the attacks of each plan, `carrying.py` applies them to a part of
the table, and `turn.py` to the whole. `policy.py` does that backward from the last round to find the best
tactics, sparing the plans that `shortlist.py` rules out, and `first_round.py` finds the stances to start in.
`rounds.py` goes forward from there to find who wins. `fights.py` sums that up, and `rule_of_thumb.py` boils
the best tactics down.

A large fight takes minutes, so the work is done by generators. Each pauses after every small piece, which
lets its caller stop or show the share done that `progress.py` keeps, and then returns its result.
"""
