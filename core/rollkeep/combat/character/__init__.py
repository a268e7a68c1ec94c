"""A character lives here, with all that follows from one sheet alone. The modules stand in this order:

- The parts of a sheet are `entries.py`, `amounts.py`, `abilities.py`, `weapons.py` and `spells.py`.
- `fields.py` holds them together, and `renaming.py` puts them under the game's names.
- `in_hand.py`, `masteries.py` and `in_force.py` say what counts at a moment. `roll_names.py`, `recipes.py`
  and `defences.py` derive the pools, the Armor TN, the reduction and the wound ranks.
- `validation.py` refuses parts that do not fit together, and `doubts.py` finds what may be misread.
- `character.py` is the public `Character`. `warnings.py` speaks of its doubts, and `editing.py` changes it.
"""
