"""The manual names everything that the product offers, and its links lead somewhere."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
import typer
from markdown_it import MarkdownIt

from tutor.cli import app
from tutor.terminal.commands.dispatch import COMMANDS as SLASH_COMMANDS
from tutor.web.app import ROUTERS

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}


def commands(group, words):
    for name, command in getattr(group, "commands", {}).items():
        yield f"{words} {name}", command
        yield from commands(command, f"{words} {name}")


COMMANDS = dict(commands(typer.main.get_command(app), "mundap"))


def mentions(text, words):
    return re.search(rf"{re.escape(words)}(?![\w/-])", text, re.ASCII)


def links(text):
    inline = (token for block in MarkdownIt().parse(text) for token in block.children or [])
    return [token.attrs.get("href") or token.attrs["src"] for token in inline if token.type in ("link_open", "image")]


def anchors(text):
    headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_is_documented_with_its_options(name):
    pages = "\n".join(text for text in PAGES.values() if mentions(text, name))
    assert pages
    options = [word for parameter in COMMANDS[name].params for word in parameter.opts if word.startswith("--")]
    assert [option for option in options if option != "--help" and not mentions(pages, option)] == []


def test_every_terminal_command_is_in_the_student_guide():
    guide = PAGES[ROOT / "docs/student.md"]
    assert [command.name for command in SLASH_COMMANDS if not re.search(rf"`/{command.name}[` ]", guide)] == []


def test_every_api_call_is_documented():
    routes = [route for router in ROUTERS for route in router.routes if route.include_in_schema]
    calls = [f"{method} {route.path}" for route in routes for method in route.methods]
    assert calls
    assert [call for call in calls if not mentions(PAGES[ROOT / "docs/api.md"], call)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_relative_links_resolve(page):
    for link in map(urlsplit, links(PAGES[page])):
        if not link.scheme:
            target = (page.parent / unquote(link.path)).resolve() if link.path else page
            assert target.exists()
            assert not link.fragment or unquote(link.fragment) in anchors(PAGES[target])
