import json
import os
import pty
import subprocess
import sys

import pytest
from click.testing import CliRunner
from kits import cardgen, text

from cardgen.cli import COMMANDS, main

HERO = """
extends: character
fields: {brains: {type: integer}, body: {type: integer}}
derive: {spent: brains + body}
checks:
  - that: spent == 6
    else: "a hero has 6 points to spend; {{ name }} spends {{ spent }}"
"""


def test_every_mistake_is_shown_at_its_line_in_one_run(make_kit):
    heroes = "kind: hero\nentries:\n  - name: Pip\n    brains: 3\n    body: 4\n  - {name: Bo, brains: 3, body: 3, text: 龍}\n"
    kit = make_kit(
        {"kinds/hero.yaml": HERO, "heroes.yaml": heroes, "more.yaml": "- {name: A, txet: B}\n- art: goblin-hed"}
    )
    result = kit.run("check")
    assert result.returncode == 1 and result.stdout == "" and not kit.out.exists()
    assert (
        "error: a hero has 6 points to spend; Pip spends 7\n"
        "  --> heroes.yaml:3:5\n"
        "   |\n"
        " 3 |   - name: Pip\n"
        "   |     ^^^^^^^^^\n"
        "   = the rule is at kinds/hero.yaml:5"
    ) in result.stderr
    assert all(
        part in result.stderr
        for part in ("heroes.yaml:6:", "did you mean `text`", "`goblin-head`", "3 errors, 1 warning")
    )


def test_check_gives_json_to_other_programs(make_kit):
    result = make_kit({"cards.yaml": "- name: A\n  txet: B"}).run("check", "--format", "json")
    [found] = json.loads(result.stdout)["diagnostics"]
    assert result.returncode == 1
    assert (found["severity"], found["file"], found["line"], found["column"]) == ("error", "cards.yaml", 2, 3)


def test_a_kits_text_cannot_steer_the_terminal(make_kit):
    result = make_kit({"cards.yaml": '- {name: A, "\\e]0;x\\a[fire]": B}'}).run("build")
    assert "[fire]" in result.stderr and "\x1b" not in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["biuld"],
        ["build", "x", "--paper", "a44"],
        ["build", "--jobs", "0"],
        *([name, "nowhere"] for name in ("build", "pull", "schema", "preview")),
    ],
)
def test_wrong_usage_exits_2(arguments):
    assert CliRunner().invoke(main, arguments).exit_code == 2


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_shows_an_example(name):
    assert f"  cardgen {name}" in CliRunner().invoke(main, [name, "--help"]).output.partition("Example")[2]


@pytest.mark.parametrize(
    ("what", "line"),
    [
        ("kits", "light-passages"),
        ("kinds", "monster"),
        ("themes", "kids"),
        ("targets", "home"),
        ("sizes", "63 x 88 mm"),
    ],
)
def test_list(what, line):
    assert line in CliRunner().invoke(main, ["list", what]).output


def test_version_and_completion():
    assert CliRunner().invoke(main, ["--version"]).output.startswith("cardgen, version ")
    settings = {"_CARDGEN_COMPLETE": "bash_complete", "COMP_WORDS": "cardgen build --ink", "COMP_CWORD": "2"}
    assert "--ink-saver" in cardgen(env=os.environ | settings).stdout


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_unless_it_asks_for_none(make_kit, no_color):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "cardgen", "build", make_kit({"cards.yaml": "- nme: A"}).root]
    subprocess.run(command, stderr=theirs, env=os.environ | {"NO_COLOR": no_color})
    assert (b"\x1b[" in os.read(ours, 9999)) != bool(no_color)


def test_icons_are_found_by_name_and_drawn(tmp_path):
    result = CliRunner().invoke(main, ["icons", "goblin", "--sheet", str(tmp_path / "icons.pdf")])
    assert {"goblin", "goblin-head"} <= set(result.stdout.split()) and "goblin-head" in text(tmp_path / "icons.pdf")
    assert "did you mean `goblin`" in CliRunner().invoke(main, ["icons", "gobiln"]).output
