"""From a standing order to the moves of a fighter's coming turns.

Each try takes a slot whatever the dice say, so the spells of all coming turns are known beforehand.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rollkeep.combat.character.in_force import Source
from rollkeep.combat.gamedata.wound_ranks import rank_starts
from rollkeep.combat.rules.plans import legal_plans
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.encounter.state.fighter import Fighter, Kind
from rollkeep.encounter.state.orders import ArmedPlan, Finish, Order, Orders
from rollkeep.encounter.state.scene import Scene, Turn


class Stage(NamedTuple):
    """One turn of one fighter."""

    moves: tuple[ArmedPlan, ...]  # at each of its wound ranks
    attacks_made: int = 0  # in a turn that is under way
    bonus: Source | None = None  # on the first roll that is still to be made
    finish: Finish | None = None
    ripostes: tuple[ArmedPlan, ...] = ()  # at each wound rank, if the order has a riposte

    @property
    def as_usual(self) -> "Stage":
        """This and the next two are the ways in which the stage can go."""
        return Stage(self.moves, self.attacks_made, self.bonus)

    @property
    def when_finishing(self) -> "Stage":
        if self.finish is None:
            return self.as_usual
        return self.as_usual._replace(moves=(ArmedPlan(self.finish.plan),) * len(self.moves))

    @property
    def when_riposting(self) -> "Stage":
        return self.as_usual._replace(moves=self.ripostes or self.moves)


Script = tuple[Stage, ...]
"""Its last stage is repeated until the fight ends."""


Candidates = Mapping[Kind, Sequence[Order]]
"""Each fight gives one of its orders, at random, to all the fighters of a kind."""


def only(orders: Orders) -> Candidates:
    return {kind: [order] for kind, order in orders.items()}


def scripts_of(fighter: Fighter, scene: Scene, candidates: Candidates) -> list[Script]:
    """A kind without candidates has the plain order."""
    orders = candidates.get(fighter.kind) or [Order.plain(fighter.sheet)]
    return [_script(fighter, order, scene) for order in orders]


def _script(fighter: Fighter, order: Order, scene: Scene) -> Script:
    *starts, _ = rank_starts(fighter.character.profile.wound_ranks)
    stages = []
    if turn := _turn_under_way(fighter, scene):
        as_it_began = turn.last_plan._replace(stance=fighter.stance, void=False, extra_attack=False)
        stages.append(Stage((ArmedPlan(as_it_began),) * len(starts), turn.attacks_made))

    while cast := order.spell_for(fighter):
        stages.append(Stage((cast,) * len(starts)))
        ring = cast.spell_of(fighter.character).ring
        fighter = replace(fighter, rings_cast=(*fighter.rings_cast, ring))

    if not _suits_the_weapon(order, fighter):
        order = Order()
    with_the_weapon = Stage(tuple(ArmedPlan(order.plan_at(wounds)) for wounds in starts), finish=order.finish)
    if order.riposte:
        with_the_weapon = with_the_weapon._replace(
            ripostes=tuple(ArmedPlan(order.riposte_at(wounds)) for wounds in starts)
        )
    if fighter.bonus:
        first, *others = stages or [with_the_weapon]
        stages = [first._replace(bonus=fighter.bonus), *others]
    return (*stages, with_the_weapon)


def has_finished(turn: Turn, scene: Scene) -> bool:
    """One who has taken a Defense stance is taken to do no more."""
    return turn.is_spent or scene.fighter(turn.who).stance is Stance.DEFENSE


def _turn_under_way(fighter: Fighter, scene: Scene) -> Turn | None:
    turn = scene.turn_begun
    if turn and turn.who == fighter.name and turn.is_stance_settled and not has_finished(turn, scene):
        return turn
    return None


def _suits_the_weapon(order: Order, fighter: Fighter) -> bool:
    """An order was found for the sheet. Another weapon in hand, such as a bow, may not allow it."""
    if fighter.character is fighter.sheet:
        return True
    parts = [*order.steps, order.finish, order.riposte]
    return {part.plan for part in parts if part} <= set(legal_plans(fighter.character, Situation()))
