"""What a fighter can spend a Void point on."""

from rollkeep.combat.character.in_hand import weapons_at_hand
from rollkeep.encounter import SpendVoid
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.events import VoidUse
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.encounter.narration import VOID_USES


def void_uses_table(fighter: Fighter, scene: Scene) -> Table[SpendVoid]:
    """Only a fighter with a katana is offered its damage, and only one who was just hit fewer wounds."""
    name = fighter.name
    uses = {
        SpendVoid(name): tr_counted("{count} wound fewer", "{count} wounds fewer", hit.saved_by_void)
        for hit in scene.last_hits
        if hit.who == name
    }
    has_a_katana = "katana" in weapons_at_hand(fighter.character)
    for use, words in VOID_USES.items():
        if use is not VoidUse.DAMAGE or has_a_katana:
            uses[SpendVoid(name, use)] = say(words)
    for ally in scene.standing(fighter.side):
        if ally.name != name and None not in (ally.initiative, fighter.initiative):
            swap = tr(
                "swap initiative with {ally}, who has {total}", ally=ally.name, total=ally.initiative_now
            )
            uses[SpendVoid(name, VoidUse.SWAP, ally.name)] = swap
    return Table((tr("spend it on"),), [(words,) for words in uses.values()], keys=list(uses))
