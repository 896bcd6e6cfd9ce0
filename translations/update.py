"""Brings catalogues up to date with the sources.

Usage: python3 -m translations.update LUPDATE CATALOGUE.ts...
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from translations import engine_messages

ROOT = Path(__file__).resolve().parent.parent


def listed_tasks() -> str:
    models = json.loads((ROOT / "resources/models.json").read_bytes())["models"]
    tasks = (json.dumps(model["task"]) for model in models)
    return "".join(f'QT_TRANSLATE_NOOP("ListedModel", {task});\n' for task in tasks)


def update(lupdate: str, catalogues: list[Path]) -> None:
    # The other fronts speak only English; the window can show whatever the engine says.
    folders = [ROOT / "engine", ROOT / "app" / "gui"]
    with tempfile.TemporaryDirectory() as scratch:
        messages = Path(scratch, "engine_messages.cpp")
        messages.write_text(engine_messages.listing(folders) + listed_tasks(), encoding="utf-8")
        command = [lupdate, "-silent", "-locations", "none", "-no-obsolete", "-I", "."]
        command += ["app/gui", "widgets", str(messages), "-ts"]
        command += [str(catalogue.resolve()) for catalogue in catalogues]
        subprocess.run(command, cwd=ROOT, check=True)


if __name__ == "__main__":
    update(sys.argv[1], [Path(name) for name in sys.argv[2:]])
