import subprocess
import sys


def test_the_library_loads_no_ui_and_the_commands_no_app():
    code = """
import sys
import rollkeep, rollkeep.combat, rollkeep.encounter, rollkeep.game
assert not {"rollkeep_tui", "click"} & set(sys.modules)
import rollkeep_tui.cli.combat, rollkeep_tui.cli.dice, rollkeep_tui.cli.game, rollkeep_tui.cli.rolls
print(sorted({"textual", "rich", "plotext"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
