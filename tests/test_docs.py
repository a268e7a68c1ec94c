"""What the manual and the help show is run. The examples in Python run as doctests."""

import inspect
import re
import shlex
import shutil
from pathlib import Path

import pytest

import rollkeep.combat
import rollkeep.encounter
import rollkeep.game
from rollkeep import parse
from rollkeep.combat import read_character, read_school, read_stat_block
from rollkeep.dice.notation import read_request
from rollkeep.encounter import read_encounter
from rollkeep.game import read_record
from rollkeep_tui.cli import cli
from rollkeep_tui.storage import party, roll_log
from tests.contract.surface import members
from tests.samples import DATA

ROOT = Path(__file__).parents[1]
PATHS = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
TEXTS = {path: path.read_text(encoding="utf-8") for path in PATHS}
PAGES = {path.as_posix().rpartition("/docs/")[2]: text for path, text in TEXTS.items()}
BLOCKS = "".join(block for text in PAGES.values() for block in re.findall("```sh\n(.*?)```", text, re.S))
SHOWN = re.findall("^rollkeep .*", BLOCKS, re.M) + re.findall(r"`(rollkeep dice \w+)`", PAGES["dice.md"])
CONSOLES = [block for text in PAGES.values() for block in re.findall("```console\n(.*?)```", text, re.S)]
ANSWERED = [each.partition("\n") for block in CONSOLES for each in block.split("$ rollkeep ")[1:]]
SHEETS = re.findall("```toml\n(.*?)```", PAGES["characters.md"], re.S)
STAT_BLOCK = re.search("```text\n(.*?)```", PAGES["characters.md"], re.S)[1]
IN_HELP = {line for name in cli.list_commands(None) for line in cli.get_command(None, name).examples}


@pytest.mark.parametrize("line", sorted({*SHOWN, *IN_HELP, *cli.examples}))
def test_every_command_shown_runs(line, rollkeep):
    shutil.copy(DATA / "match-format-1.json", "match.json")
    Path("lurker.txt").write_text(STAT_BLOCK, encoding="utf-8")
    result = rollkeep(*shlex.split(line.split(" > ")[0])[1:])
    if line.split()[1] in ("dice", "game"):  # their arguments are read before they look for one
        assert "needs a terminal" in result.err
    elif "--output" in line:
        assert (result.status, Path(line.split()[-1]).exists()) == (0, True), result.err
    else:
        assert (result.status, bool(result.out)) == (0, True), result.err


@pytest.mark.parametrize(("line", "answer"), [(line, answer) for line, _, answer in ANSWERED])
def test_every_answer_shown_is_how_the_real_one_begins(line, answer, rollkeep):
    Path("ronin.toml").write_text(SHEETS[0], encoding="utf-8")
    assert answer.strip()
    with_lines_left_out = re.escape(answer).replace(re.escape("...\n"), "(.*\n)+")
    assert re.match(with_lines_left_out, rollkeep(*shlex.split(line)).out)


def test_every_command_shown_reads_alike_in_every_shell():
    """cmd.exe knows no single quotes, and bash expands ! within double ones."""
    assert [line for line in {*SHOWN, *IN_HELP, *cli.examples} if re.search("['!$%]", line)] == []


def test_the_table_of_commands_has_every_command_and_only_their_flags():
    rows = dict(re.findall(r"^\| `rollkeep (\w+)(.*?)` \|", PAGES["commands.md"], re.M))
    assert set(rows) == set(cli.list_commands(None))
    for name, usage in rows.items():
        flags = {flag for parameter in cli.get_command(None, name).params for flag in parameter.opts}
        assert set(re.findall(r"--[\w-]+", usage)) <= flags


def test_every_spelling_in_a_row_is_its_first():
    rows = PAGES["notation.md"].split("| meaning | spellings |")[1].split("\n\n")[0].splitlines()[2:]
    assert len(rows) > 5
    for first, *others in (re.findall("`(.*?)`", row) for row in rows):
        assert {str(parse(text)) for text in others} == {first}


def test_every_paste_on_which_a_bot_differs_is_6k3_with_a_note():
    table = PAGES["notation.md"].split("| pasted | the bot would |")[1].split("\n\n")[0]
    requests = [read_request(text) for text in re.findall("`(.*?)`", table)]
    assert len(requests) > 5
    assert {(str(request.pool), bool(request.notes)) for request in requests} == {("6k3", True)}


def test_the_files_shown_open(tmp_path):
    record, logged, _, tolls, encounter = re.findall("```json\n(.*?)```", PAGES["storage.md"], re.S)
    (tmp_path / party.FILE).write_text(tolls)
    assert [(each.name, each.toll.wounds) for each in party.read_tolls(tmp_path)] == [("Hotaru", 12)]
    (tmp_path / roll_log.FILE).write_text(logged)
    assert (len(read_record(record).moves), roll_log.read_last(tmp_path, None)[0][0].roll.total) == (3, 21)
    assert read_encounter(encounter).fighter("Imp").wounds == 9


def test_the_sheet_shown_opens_and_so_does_each_part_of_one():
    whole, school, *parts = SHEETS
    assert str(read_character(whole).pool("attack")) == "8k3"
    pupil = 'name = "A"\nschool = "River Guard"\n[skills]\nspears = 1\n[combat]\nweapon = "yari"'
    assert str(read_character(pupil, [read_school(school)]).pool("attack")) == "4k2+1"
    assert [read_character(f'name = "A"\n{part}').notes for part in parts] == [()] * 4


def test_the_stat_block_shown_is_read():
    block = read_stat_block(STAT_BLOCK)
    assert (block.character.name, block.unread, block.missing) == ("Marsh Lurker", ("Swift 3",), ())


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall("^#+ (.*)", page, re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links():
    for path in PATHS:
        for link in re.findall(r"\]\((?!https?:)(.*?)\)", TEXTS[path]):
            yield pytest.param(path, link, id=f"{path.relative_to(ROOT).as_posix()} to {link}")


@pytest.mark.parametrize(("source", "link"), list(links()))
def test_every_link_leads_somewhere(source, link):
    name, _, anchor = link.partition("#")
    target = source.parent / name if name else source
    assert target.exists()
    if anchor:
        assert anchor in anchors_of(target.read_text(encoding="utf-8"))


def public_functions():
    for package in (rollkeep, rollkeep.combat, rollkeep.encounter, rollkeep.game):
        for name in package.__all__:
            value = getattr(package, name)
            if inspect.isfunction(value):
                yield value
            elif inspect.isclass(value):
                methods = [getattr(value, member, None) for member in members(value)]
                yield from (each for each in methods if inspect.isfunction(each) or inspect.ismethod(each))


@pytest.mark.parametrize("function", dict.fromkeys(public_functions()), ids=lambda each: each.__qualname__)
def test_each_public_function_documents_its_arguments_and_its_result(function):
    text = inspect.getdoc(function)
    arguments = [name for name in inspect.signature(function).parameters if name != "self"]
    assert re.findall(r"^    ([a-z_]+): ", text, re.M) == arguments
    assert re.search("^(Returns|Yields):$", text, re.M)
