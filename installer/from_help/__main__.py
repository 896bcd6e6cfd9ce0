"""python3 -m installer.from_help VERSION FOLDER PROGRAM...: FOLDER is laid out as share/ is."""

import sys
from pathlib import Path

from .command import read_command
from .completion import bash_completion, zsh_completion
from .manual import manual_page


def main(version: str, folder: str, *paths: str) -> None:
    programs = [read_command(Path(path)) for path in paths]
    files = {}
    for program in programs:
        files[f"bash-completion/completions/{program.name}"] = bash_completion(program)
        files[f"zsh/vendor-completions/_{program.name}"] = zsh_completion(program)
        for command in [program, *program.subcommands]:
            related = [other for other in programs if other is not command] + command.subcommands
            files[f"man/man1/{command.page}.1"] = manual_page(command, version, related)
    for name, text in files.items():
        file = Path(folder, name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
