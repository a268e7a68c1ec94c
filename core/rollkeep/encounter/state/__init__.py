"""An encounter at one moment lives here, as frozen data.

A `Scene` holds each `Fighter`, who came in as an `Entrant`, and the turn in hand. A `Conduct` says how each
side is assumed to go on, and an `Order` what one fighter then does.
"""
