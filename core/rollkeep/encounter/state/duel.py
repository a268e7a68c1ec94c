"""An iaijutsu duel that is being played, at one moment."""

from enum import StrEnum
from typing import NamedTuple


class DuelStage(StrEnum):
    ASSESSMENT = "assessment"
    FOCUS = "focus"
    STRIKE = "strike"
    ANSWER = "answer"  # the other's Strike
    OVER = "over"


class PlayedDuel(NamedTuple):
    """Once the Focus is rolled, `first` is whoever strikes first."""

    first: str
    second: str
    is_to_the_death: bool = False
    stage: DuelStage = DuelStage.ASSESSMENT
    assessment_won_by: str | None = None
    free_raises: int = 0  # of the first
    is_kharmic: bool = False
    wounds_before: int = 0  # those of the second, before the first strike
    winner: str | None = None  # of a duel to first blood

    @property
    def names(self) -> tuple[str, str]:
        return self.first, self.second

    @property
    def is_striking(self) -> bool:
        return self.stage in (DuelStage.STRIKE, DuelStage.ANSWER)

    @property
    def striker_and_target(self) -> tuple[str, str]:
        return (self.second, self.first) if self.stage is DuelStage.ANSWER else self.names
