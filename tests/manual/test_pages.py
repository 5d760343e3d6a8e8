"""The manual's commands print what it shows."""

import re
import shutil
import subprocess
import sys

import pytest

from manual.walkthrough import CHECKOUT, follow

AZERBAIJANI = CHECKOUT / "examples" / "azerbaijani"


def patterns_of(root):
    return {path.relative_to(root): path.read_text("utf-8") for path in root.glob("patterns/**/*.yaml")}


def test_following_the_guide_makes_the_azerbaijani_example(tmp_path, require_engine):
    require_engine("swift")
    assert "morphrex check" in follow("how-to/adding-a-language.md", tmp_path)
    assert patterns_of(tmp_path) == patterns_of(AZERBAIJANI)


def test_the_azerbaijani_example_passes_anywhere(tmp_path):
    folder = shutil.copytree(AZERBAIJANI, tmp_path / "elsewhere")
    command = [sys.executable, "-m", "morphrex", "check", "--engine", "python", "--engine", "python-re"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert "languages/az" in done.stdout
    assert "az/completion-claim" in done.stdout


@pytest.mark.parametrize(
    "page",
    [
        "how-to/audit.md",
        "how-to/block-list.md",
        "how-to/glossary.md",
        "how-to/support-intent.md",
        "how-to/verifier.md",
        "reference/corpora.md",
    ],
)
def test_a_page_shows_what_its_commands_print(page, tmp_path):
    assert follow(page, tmp_path)


def test_the_page_on_the_workbench(tmp_path, require_tool):
    require_tool("git")
    assert follow("how-to/workbench.md", tmp_path)


def test_the_page_on_commands_shows_a_real_divergence(tmp_path, require_engine):
    require_engine("swift")
    assert follow("reference/commands.md", tmp_path)


def test_the_tutorial_leads_to_a_checked_and_exported_guard(tmp_path, require_engine):
    require_engine("swift")
    used = {command.split()[1] for command in follow("tutorial.md", tmp_path) if command.startswith("morphrex")}
    assert used == {"init", "new", "forms", "explain", "check", "diff", "report", "export"}
    assert (tmp_path / "guards/report.html").is_file()


def test_the_readme(tmp_path, require_engine):
    require_engine("swift")
    assert len(follow("../README.md", tmp_path)) == 3


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\]\((docs/[\w/-]+\.md)", (CHECKOUT / "README.md").read_text("utf-8")))
    assert listed == {page.relative_to(CHECKOUT).as_posix() for page in CHECKOUT.glob("docs/**/*.md")}


def test_every_link_between_pages_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
        return {"", *(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)}

    broken = []
    for page in (CHECKOUT / "README.md", *CHECKOUT.glob("docs/**/*.md"), *CHECKOUT.glob("examples/*/README.md")):
        for path, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
