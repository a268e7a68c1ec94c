"""The loop is the same compiled or not, and no cache can bring a stale one back."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import rollkeep
from rollkeep.combat import Plan, Stance
from rollkeep.combat.rules import void
from rollkeep.encounter import Entrant
from rollkeep.encounter.simulation import compiling, loop
from rollkeep.encounter.simulation.running import Runner, play_a_batch, play_uncompiled
from rollkeep.encounter.simulation.setup import setup_of
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.orders import Clause, CombatMove, Order, Trigger
from rollkeep.encounter.state.scene import Scene
from tests.samples import ENCOUNTERS, character, sides_of

needs_numba = pytest.mark.skipif(not compiling.can_compile(), reason="numba is not installed")


@needs_numba
def test_the_loop_plays_the_same_fights_compiled_or_not():
    members, foes = sides_of(ENCOUNTERS[0])
    members = [Entrant(each, hangs_back=each.name == "Sayo") for each in members]
    scene = Scene.start(members, [*foes, replace(character("rin"), name="Foe", fear=4)])
    bold = CombatMove(Plan(Stance.FULL_ATTACK, feint=True))
    careful = Order(
        (Clause(CombatMove.defending(True), Trigger.HURT, 9), Clause(bold, Trigger.TARGET_NEAR_DOWN, 12))
    )
    candidates = {each.kind: [Order.plain(each.sheet), careful] for each in scene.fighters}
    healing = Clause(CombatMove.casting("calm_water"), Trigger.ALLY_NEAR_DOWN, 15)
    candidates[scene.fighter("Hotaru").kind].append(Order((healing,)))
    setup = setup_of(scene, Conduct(), candidates)
    runner = Runner(1, threads=1)

    _, compiled = next(filter(None, runner.run([setup], 300, lambda ends: ends)))
    uncompiled = play_a_batch(play_uncompiled, setup, 300, runner.random(0, 0))
    assert compiled.clauses_followed.sum() > 3000
    for name in ("wounds", "rounds", "picks", "clauses_followed"):
        assert np.array_equal(getattr(compiled, name), getattr(uncompiled, name)), name


def test_the_fingerprint_follows_a_rule_in_another_file(monkeypatch):
    def fingerprint():
        compiling._names_in.cache_clear()
        return compiling.fingerprint_of(loop.play_fights)

    as_released = fingerprint()
    (constant, *_) = (name for name in void.is_worth_a_void_point.__code__.co_names if name.isupper())
    with monkeypatch.context() as patch:
        patch.setattr(void, constant, 11)
        assert fingerprint() != as_released
    with monkeypatch.context() as patch:
        patch.setattr(loop, "is_a_hit", lambda total, tn: total > tn)
        assert fingerprint() != as_released
    assert fingerprint() == as_released


def run_python(code, **variables):
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith("NUMBA")
    } | variables
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_numba_waits_for_a_group_fight():
    code = "import sys, rollkeep.encounter, rollkeep_tui.app.encounter.screen; print('numba' in sys.modules)"
    assert run_python(code) == ["False"]


@needs_numba
@pytest.mark.skipif(sys.platform != "linux", reason="only there does a variable move the user's cache")
def test_an_install_that_cannot_be_written_to_compiles_once(tmp_path):
    installed = tmp_path / "installed"
    shutil.copytree(Path(rollkeep.__file__).parent, installed / "rollkeep", ignore=lambda *_: ["__pycache__"])
    (installed / "rollkeep/encounter/simulation/__pycache__").touch()  # this stops even the administrator
    code = """if True:
        from rollkeep.combat import Character
        from rollkeep.encounter.estimates import *
        from rollkeep.encounter.simulation.compiling import is_compiling
        scene = Scene.start([Character("A")], [Character("B")])
        steps = [(is_compiling(), each) for each in estimate_in_steps(scene, Conduct(), {}, 99, Runner(1, 1))]
        print(any(was_compiling for was_compiling, _ in steps), steps[-1][1].win)
    """
    variables = {"PYTHONPATH": str(installed), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    compiled_at_first, win = run_python(code, **variables)
    assert compiled_at_first == "True"
    assert run_python(code, **variables) == ["False", win]
