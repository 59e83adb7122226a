"""Help pages and usage errors in Korean, since Typer's own are in English."""

import errno
import re
from typing import Any

import typer
from typer.core import TyperArgument, TyperGroup, TyperOption

_HELP_ROW = {"--help, -h": "이 도움말을 보여 줘요."}
_USAGE_ERRORS = {
    r"No such command (.+?)\. Did you mean (.+)\?": r"없는 명령이에요: \1\n혹시 이 명령인가요? \2",
    r"No such command (.+)\.": r"없는 명령이에요: \1",
    r"No such option: (.+?) \(Possible options: (.+)\)": r"없는 옵션이에요: \1\n혹시 이 옵션인가요? \2",
    r"No such option: (.+)": r"없는 옵션이에요: \1",
    r"Missing command\.": "명령을 함께 적어 주세요.",
    r"Missing \w+ ('.+?').*": r"빠진 값이 있어요: \1",
    r"Option (.+) requires .*": r"\1 뒤에 값을 적어 주세요.",
    r"Option (.+) does not take a value\.": r"\1 옵션에는 값을 적지 않아요.",
    r"Got unexpected extra argument.*? \((.+)\)": r"필요 없는 값이 더 적혀 있어요: \1",
    r"Invalid value for .*?: \w+ (.+) does not exist\.": r"이 경로를 찾을 수 없어요: \1",
    r"Invalid value for .*?: \w+ (.+) is a file\.": r"폴더가 와야 하는데 파일이에요: \1",
    r"Invalid value for .*?: \w+ (.+) is a directory\.": r"파일이 와야 하는데 폴더예요: \1",
    r"Invalid value for .*?: \w+ (.+) is not readable\.": r"읽을 권한이 없어요: \1",
    r"Invalid value for ('.+?').*? greater than or equal to (.+)": r"\1 값은 \2 이상이어야 해요.",
    r"Invalid value for ('.+?').*? less than or equal to (.+)": r"\1 값은 \2 이하여야 해요.",
    r"Invalid value for ('.+?').*?(?:valid|an) int.*": r"\1 값은 정수여야 해요.",
    r"Invalid value for ('.+?').*?: (.*(?:요|다)\.)": r"\1: \2",
    r"Invalid value for ('.+?').*": r"\1 값이 올바르지 않아요.",
}
_SYSTEM_ERRORS = {
    errno.ENOENT: "파일이나 폴더를 찾을 수 없어요",
    errno.EACCES: "권한이 없어요",
    errno.EPERM: "권한이 없어요",
    errno.EROFS: "읽기 전용이라 쓸 수 없어요",
    errno.EISDIR: "파일이 와야 하는데 폴더예요",
    errno.ENOTDIR: "폴더가 와야 하는데 파일이에요",
    errno.EEXIST: "같은 이름이 이미 있어요",
    errno.ENOSPC: "디스크가 가득 찼어요",
}


def usage_error(error: typer.TyperException) -> str:
    english = error.format_message()
    matches = ((re.fullmatch(pattern, english, re.DOTALL), korean) for pattern, korean in _USAGE_ERRORS.items())
    message = next((match.expand(korean) for match, korean in matches if match), english)
    context = getattr(error, "ctx", None)
    return f"{message}\n도움말: {context.command_path if context else 'mundap'} --help"


def system_error(error: OSError) -> str:
    cause = _SYSTEM_ERRORS.get(error.errno or 0, f"입출력에 실패했어요({error.strerror or error})")
    return f"{cause}: {error.filename}" if error.filename else f"{cause}."


def add_help(command: Any) -> None:
    """Give a command, and every command under it, the Korean `--help`."""
    command.get_help = help_page
    command.no_args_is_help = False
    if isinstance(command, TyperGroup):
        for child in command.commands.values():
            add_help(child)


def help_page(context: typer.Context) -> str:
    command = context.command
    arguments = [param for param in command.params if isinstance(param, TyperArgument)]
    options = [param for param in command.params if isinstance(param, TyperOption) and not param.hidden]
    children = command.commands if isinstance(command, TyperGroup) else {}
    words = ["명령"] if children else [_name(each) if each.required else f"[{_name(each)}]" for each in arguments]
    sections = {
        "명령": {name: (child.help or "").partition("\n")[0] for name, child in children.items() if not child.hidden},
        "인자": {_name(argument): _description(argument) for argument in arguments},
        "옵션": {_signature(option): _description(option) for option in options} | _HELP_ROW,
    }
    parts = [" ".join(["사용법:", context.command_path, *words, "[옵션]"]), command.help or ""]
    parts += [_section(title, rows) for title, rows in sections.items() if rows]
    return "\n\n".join(parts)


def _section(title: str, rows: dict[str, str]) -> str:
    width = max(map(len, rows))
    lines = (f"  {name:{width}}  {text}".replace("\n", "\n" + " " * (width + 4)) for name, text in rows.items())
    return "\n".join([title, *lines])


def _name(param: TyperArgument | TyperOption) -> str:
    return (param.metavar or (param.name or "").upper()).strip("[]")


def _signature(option: TyperOption) -> str:
    names = ", ".join([*option.opts, *option.secondary_opts])
    return names if option.is_flag else f"{names} {_name(option)}"


def _description(param: TyperArgument | TyperOption) -> str:
    extras = []
    if param.show_default and param.default not in (None, False, "", ()):
        extras.append(f"기본값 {param.default}")
    if param.envvar:
        extras.append(f"환경 변수 {param.envvar}")
    text = param.help or ""
    return f"{text}\n({', '.join(extras)})".lstrip() if extras else text
