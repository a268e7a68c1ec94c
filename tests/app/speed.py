"""What makes an app quick to test, without changing what it does."""

from contextlib import contextmanager

import pytest
from textual.css.stylesheet import Stylesheet

from rollkeep.encounter import estimates
from rollkeep.encounter.analysis import advice, course
from rollkeep.encounter.tactics import search
from rollkeep_tui.sessions.encounter import prospects
from rollkeep_tui.sessions.fight import fights

_FEW_FIGHTS = [
    (estimates, "_USUAL_FIGHTS", 100),
    (prospects, "_FIGHTS_TO_CHECK_ORDERS", 200),
    (prospects, "_FIGHTS_FOR_EACH_COUNT", 100),
    (search, "_MOST_FIGHTS", 6000),
    (advice, "_FIGHTS_AFTER_EACH_ACTION", (50, 100)),
    (course, "_FIGHTS_FOR_EACH_TURN", 50),
]


@contextmanager
def few_fights():
    """The screens simulate few fights. This suits any test that compares no chance with a known one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(prospects, "_found_orders", {})
        patch.setattr(prospects, "_found_estimates", {})
        for module, name, number in _FEW_FIGHTS:
            patch.setattr(module, name, number)
        yield


def share_solved_fights():
    """An exact fight is always the same, and most tests of One on one ask for those of one pair."""
    fight_in_steps = fights.fight_in_steps
    solved = {}

    def solve_once(*question):
        if question in solved:
            yield solved[question]
            return
        for step in fight_in_steps(*question):
            yield step
        solved[question] = step

    fights.fight_in_steps = solve_once


def share_parsed_stylesheets():
    """Textual parses every stylesheet again for each app, and the tests start hundreds."""
    parse_rules = Stylesheet._parse_rules
    parsed = {}

    def parse_once(stylesheet, *arguments, **options):
        key = (tuple(stylesheet._variables.items()), arguments, tuple(options.items()))
        if key not in parsed:
            parsed[key] = parse_rules(stylesheet, *arguments, **options)
        return parsed[key]

    Stylesheet._parse_rules = parse_once
