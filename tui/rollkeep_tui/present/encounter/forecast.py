"""A prepared encounter at a glance: a word, a few sentences, and each side."""

from collections.abc import Mapping, Sequence

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.encounter import Estimate, Risk
from rollkeep.encounter.analysis.danger import Danger
from rollkeep.encounter.state.conduct import Conduct, GroupTactics, Targets
from rollkeep_tui.present.common.language import count_of, say, tr, tr_counted
from rollkeep_tui.present.common.table import Table, TableRow, TextSpan, Tone, TonedText, toned
from rollkeep_tui.present.encounter.squads import Sides, Squad
from rollkeep_tui.present.encounter.wording import PENDING, several, share

_WORDS = {
    Danger.SAFE: Phrase("SAFE"),
    Danger.RISKY: Phrase("RISKY"),
    Danger.DANGEROUS: Phrase("DANGEROUS"),
    Danger.DEADLY: Phrase("DEADLY"),
}
_TONES = {
    Danger.SAFE: Tone.SUCCESS,
    Danger.RISKY: Tone.PLAIN,
    Danger.DANGEROUS: Tone.WARNING,
    Danger.DEADLY: Tone.DANGER,
}
_WAYS = {
    (Targets.SPREAD, GroupTactics.PLAIN): Phrase("foes spread, party plain"),
    (Targets.SPREAD, GroupTactics.SMART): Phrase("foes spread, party smart"),
    (Targets.FOCUS, GroupTactics.PLAIN): Phrase("foes focus, party plain"),
    (Targets.FOCUS, GroupTactics.SMART): Phrase("foes focus, party smart"),
}
_LEAST_UNDECIDED_TOLD = 0.005


def tone_of_the_danger(any_dead: float) -> Tone:
    return _TONES[Danger.of(any_dead)]


def headline(estimate: Estimate) -> TonedText:
    dies = tr("A member dies in {share} of fights.", share=share(estimate.any_dead, estimate.fights, 0))
    return TonedText(_word_for(estimate), "  ", dies)


def how_it_ends(estimate: Estimate) -> str:
    if estimate.rounds is None:
        return tr("Undecided: in 100 rounds, neither side puts the other Down.")
    wins = tr_counted(
        "The party wins {win} of them, in {rounds:.1f} rounds on average.",
        "The party wins {win} of them, in {rounds:.1f} rounds on average.",
        count_of(estimate.rounds),
        win=share(estimate.win, estimate.fights, 0),
        rounds=estimate.rounds,
    )
    if estimate.undecided < _LEAST_UNDECIDED_TOLD:
        return wins
    undecided = share(estimate.undecided, estimate.fights, 0)
    return " ".join([wins, tr("After 100 rounds, {share} are undecided.", share=undecided)])


def conducts_to_set_beside(chosen: Conduct) -> list[Conduct]:
    """In the first the foes pick their targets the other way, and in the second the party plays otherwise."""
    (other_targets,) = set(Targets) - {chosen.their_targets}
    (other_tactics,) = set(GroupTactics) - {chosen.tactics}
    return [chosen._replace(their_targets=other_targets), chosen._replace(tactics=other_tactics)]


def what_would_change_it(chosen: Conduct, estimates: Mapping[Conduct, Estimate]) -> TonedText:
    """A sentence tells each other way to fight that would change the word."""
    danger = Danger.of(estimates[chosen].any_dead)
    parts: list[str] = []
    for conduct in conducts_to_set_beside(chosen):
        other = estimates.get(conduct)
        if other and Danger.of(other.any_dead) != danger:
            chance = share(other.any_dead, other.fights, 0)
            parts += [_condition(conduct, chosen), " ", _word_for(other), f" ({chance}).", " "]
    return TonedText(*parts[:-1])


def party_table(sides: Sides, estimate: Estimate | None, bar_width: int) -> Table[int]:
    """The keys of this table and the next are places among the squads."""
    risks = dict(zip(map(id, sides.present), sides.risks_in(estimate), strict=True)) if estimate else {}
    squads = {index: each for index, each in enumerate(sides.squads) if each.side is Side.PARTY}
    rows: list[TableRow] = []
    for squad in squads.values():
        name = several(squad.character.name, squad.number) if squad.number > 1 else squad.character.name
        risk = risks.get(id(squad))
        if squad.entrant is None:
            rows.append((toned(name, Tone.MUTED), toned(tr("dead"), Tone.MUTED), "", ""))
        elif risk and estimate:
            rows.append(
                (name, _marks(squad), _risk_bar(risk, bar_width), share(risk.dead, estimate.fights, 0))
            )
        else:
            rows.append((name, _marks(squad), toned("·" * bar_width, Tone.FAINT), PENDING))
    legend = TonedText(
        TextSpan("■", Tone.DANGER), " ", tr("dies"), " ", TextSpan("□", Tone.WARNING), " ", tr("falls")
    )
    return Table(("", "", legend, ""), rows, labels=3, keys=list(squads)).without_empty_columns()


def foes_table(sides: Sides) -> Table[int]:
    squads = {index: each for index, each in enumerate(sides.squads) if each.side is Side.FOE}
    less, more = (toned(arrow, Tone.PLAIN) for arrow in "◂▸")
    rows: list[TableRow] = [
        (squad.character.name, less, str(squad.number), more, _marks(squad)) for squad in squads.values()
    ]
    return Table([""] * 5, rows, labels=5, keys=list(squads))


def ways_table(conducts: Sequence[Conduct], estimates: Mapping[Conduct, Estimate]) -> Table[None]:
    """Each way to fight that has an estimate gets a bar of the chance that a member dies."""
    known = {conduct: estimates[conduct] for conduct in conducts if conduct in estimates}
    rows = [
        (_WAYS[conduct.their_targets, conduct.tactics], share(each.any_dead, each.fights, 0))
        for conduct, each in known.items()
    ]
    any_dead = [each.any_dead for each in known.values()]
    tones = list(map(tone_of_the_danger, any_dead))
    return Table(("", ""), [(say(way), chance) for way, chance in rows], meters=any_dead, tones=tones)


def _word_for(estimate: Estimate) -> TonedText:
    return toned(say(_WORDS[Danger.of(estimate.any_dead)]), tone_of_the_danger(estimate.any_dead))


def _condition(conduct: Conduct, chosen: Conduct) -> str:
    if conduct.their_targets is not chosen.their_targets:
        return tr("If the foes focus:") if conduct.focuses(Side.FOE) else tr("If the foes spread out:")
    return (
        tr("If the party plays well:") if conduct.is_smart(Side.PARTY) else tr("If the party plays plainly:")
    )


def _risk_bar(risk: Risk, width: int) -> TonedText:
    dies = round(risk.dead * width)
    falls = round(risk.down * width) - dies
    spare = width - dies - falls
    return TonedText(
        TextSpan("■" * dies, Tone.DANGER),
        TextSpan("□" * falls, Tone.WARNING),
        TextSpan("·" * spare, Tone.FAINT),
    )


def _marks(squad: Squad) -> TonedText:
    assert squad.entrant
    marks = []
    if squad.entrant.wounds:
        marks.append(TextSpan(f"{squad.entrant.wounds}/{squad.character.most_wounds} ", Tone.WARNING))
    if squad.entrant.hangs_back:
        marks.append(TextSpan(tr("back") + " ", Tone.MUTED))
    if squad.entrant.is_first_target:
        marks.append(TextSpan(tr("1st target") + " ", Tone.MUTED))
    if marks:
        marks[-1] = marks[-1]._replace(text=marks[-1].text.rstrip())
    return TonedText(*marks)
