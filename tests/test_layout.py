"""The source stays small enough to hold in one's head. `make lint` checks the imports."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCE = [path for part in ("core", "tui") for path in (ROOT / part).rglob("*.py")]
MOST_FILES_IN_A_FOLDER = 20


@pytest.mark.parametrize("part", ["core", "tui", "tests", "docs"])
def test_no_folder_has_more_than_twenty_files(part):
    files_by_folder = defaultdict(list)
    for path in (ROOT / part).rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:
            files_by_folder[path.parent].append(path.name)
    assert [folder for folder, files in files_by_folder.items() if len(files) > MOST_FILES_IN_A_FOLDER] == []


def test_each_module_and_folder_says_what_it_holds():
    assert [path for path in SOURCE if not ast.get_docstring(tree_of(path))] == []


def test_no_two_types_have_one_name():
    paths_by_name = defaultdict(list)
    for path in SOURCE:
        for name in filter(None, map(type_defined_by, tree_of(path).body)):
            paths_by_name[name].append(path)
    assert {name: paths for name, paths in paths_by_name.items() if len(paths) > 1} == {}


def tree_of(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def type_defined_by(statement):
    """A type is a class or an alias. A type variable belongs to its own module."""
    match statement:
        case ast.ClassDef(name):
            return name.lstrip("_")
        case ast.Assign(value=ast.Call(ast.Name("TypeVar"))):
            return None
        case ast.Assign([ast.Name(name)]) if name.lstrip("_")[:1].isupper() and not name.isupper():
            return name.lstrip("_")
    return None
