"""Writes completion for Bash and Zsh."""

import re
from shlex import quote

from .command import Command, Option


def choices(option: Option) -> list[str]:
    """The values, where the help ends in a plain list of them: "system, light or dark."."""
    match = re.search(r"(?:^|: )((?:[\w-]+, )+[\w-]+(?: or [\w-]+)?)\.?$", option.meaning)
    return re.split(", | or ", match[1]) if match else []


def takes_path(option: Option) -> bool:
    return bool(re.search("FILE|DIR|MODEL|OTHER|PHOTO|SOURCE", option.value))


def bash_case(command: Command) -> str:
    lines = [f"    {quote(' '.join(command.words[1:]))})", "        case $3 in"]
    for option in (option for option in command.options if option.value):
        action = f"words={quote(' '.join(choices(option)))}"
        if not takes_path(option):
            action += "; compopt +o default 2>/dev/null"
        lines.append(f"        {'|'.join(option.flags)}) {action} ;;")
    flags = " ".join(flag for option in command.options for flag in option.flags)
    names = " ".join(sub.name for sub in command.subcommands)
    lines += [
        f"        *) [[ $2 == -* ]] && words={quote(flags)} || words={quote(names)} ;;",
        "        esac ;;",
    ]
    return "\n".join(lines)


def bash_completion(program: Command) -> str:
    function = "_" + program.name.replace("-", "_")
    lines = [f"{function}() {{", "    local subcommand= words="]
    if program.subcommands:
        lines.append("    ((COMP_CWORD < 2)) || subcommand=${COMP_WORDS[1]}")
    lines += [
        "    case $subcommand in",
        *map(bash_case, [program, *program.subcommands]),
        "    esac",
        '    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")',
        "}",
        f"complete -o default -F {function} {program.name}",
    ]
    return "\n".join(lines) + "\n"


def zsh_escaped(text: str) -> str:
    return re.sub(r"([][:\\])", r"\\\1", text)


def zsh_arguments(command: Command, *rest: str) -> str:
    specifications = []
    for option in command.options:
        repeats = "*" if "repeatable" in option.meaning else ""
        action = "_files" if takes_path(option) else " "
        if words := " ".join(choices(option)):
            action = f"{{compadd {words} || _files}}" if takes_path(option) else f"({words})"
        value = f":{zsh_escaped(option.value)}:{action}" if option.value else ""
        for flag in option.flags:
            specifications.append(f"{repeats}{flag}[{zsh_escaped(option.meaning)}]{value}")
    return " \\\n    ".join(["_arguments", *map(quote, [*specifications, *rest])])


def zsh_completion(program: Command) -> str:
    lines = [f"#compdef {program.name}"]
    if not program.subcommands:
        return "\n".join([*lines, zsh_arguments(program, "*:file:_files"), ""])
    lines += [
        "local context state state_descr line",
        "local -A opt_args",
        "local -a subcommands=(",
        *(f"    {quote(f'{sub.name}:{sub.summary}')}" for sub in program.subcommands),
        ")",
        zsh_arguments(program, "1:command:{_describe command subcommands}", "*:: :->rest")
        + " && return",
        "[[ $state == rest ]] || return",
        "case $words[1] in",
        *(f"{sub.name}) {zsh_arguments(sub, '*:file:_files')} ;;" for sub in program.subcommands),
        "esac",
    ]
    return "\n".join(lines) + "\n"
