import pytest

from rollkeep_tui.present.common.wording import rough_time
from rollkeep_tui.sessions.fight.forecast import Forecast


class SlowMachine:
    """It needs 3 seconds for each one of effort."""

    def __init__(self, *efforts):
        self.now = 0
        self.forecast = Forecast(efforts, lambda: self.now)

    def work(self, effort):
        self.now += 3 * effort
        self.forecast.advance(effort)


def test_the_time_left_follows_the_pace_once_a_second_is_timed():
    machine = SlowMachine(10, 90)
    machine.work(0.25)
    assert not machine.forecast.knows_the_pace
    assert machine.forecast.seconds_left == 99.75
    machine.work(3.75)
    assert machine.forecast.seconds_left == 3 * 96
    assert machine.forecast.seconds_after_a_stop == 3 * 100
    assert machine.forecast.share_done == 0.04


def test_setting_up_says_nothing_of_the_pace():
    machine = SlowMachine(100)
    machine.now = 50
    machine.work(0)
    machine.work(1)
    assert machine.forecast.seconds_left == 3 * 99


def test_a_task_that_ends_early_leaves_only_the_next():
    machine = SlowMachine(10, 8)
    machine.work(2)
    machine.forecast.finish_task()
    assert machine.forecast.seconds_left == 3 * 8
    assert machine.forecast.share_done == 0.2
    machine.forecast.finish_task()
    assert machine.forecast.share_done == 1


def test_a_task_that_runs_over_is_never_called_done():
    machine = SlowMachine(10)
    machine.work(50)
    assert machine.forecast.seconds_left == pytest.approx(3 * 5)
    assert machine.forecast.share_done < 1


@pytest.mark.parametrize(
    ("seconds", "said"),
    [
        (0, "about 10 seconds"),
        (47, "about 50 seconds"),
        (56, "about 1 minute"),
        (200, "about 3 minutes"),
        (1020, "about 15 minutes"),
        (5700, "about 95 minutes"),
        (5900, "about 2 hours"),
    ],
)
def test_a_foreseen_time_is_said_in_round_figures(seconds, said):
    assert rough_time(seconds) == said
