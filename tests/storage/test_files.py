import os
import sys
from datetime import datetime

import pytest

from rollkeep import roll
from rollkeep_tui.storage import roll_log
from rollkeep_tui.storage.files import write_atomically
from rollkeep_tui.storage.stamps import new_stamp, time_in


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes, and links need a privilege")
def test_a_replaced_file_keeps_its_link_and_its_mode(tmp_path):
    real = tmp_path / "mine.csv"
    real.write_text("old")
    real.chmod(0o600)
    link = tmp_path / "link.csv"
    link.symlink_to(real)
    write_atomically(link, "new")
    assert link.is_symlink()
    assert real.read_text() == "new"
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot flush a folder")
def test_a_roll_and_the_name_of_a_replaced_file_reach_the_disk(tmp_path, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append(os.fstat(descriptor).st_ino))
    write_atomically(tmp_path / "file", "new")
    roll_log.append(tmp_path, roll_log.LoggedRoll.now("", roll("1k1", seed=1), None))
    in_order = [tmp_path / "file", tmp_path, tmp_path / roll_log.FILE, tmp_path]
    assert flushed == [path.stat().st_ino for path in in_order]


def test_a_name_holds_its_time_whatever_the_time_zone():
    assert time_in(new_stamp(), otherwise=0) == pytest.approx(datetime.now().timestamp(), abs=60)
    summer, winter = "2026-10-25-025000.000000+0200-a", "2026-10-25-021000.000000+0100-a"
    assert time_in(winter, otherwise=0) - time_in(summer, otherwise=0) == 20 * 60
    assert time_in("mine.json", otherwise=7) == time_in("2026-13-45-101500-a.json", otherwise=7) == 7
