"""python3 -m installer.wheel BUILD ENVIRONMENT OUTPUT PYTHON...: `./dev wheel` calls this."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .tree import FILES, lay_out

PLATFORM = "manylinux_2_28_x86_64"
MOST_BYTES = 200_000_000


def pack_wheel(contents: Path, version: str, folder: Path) -> None:
    shutil.copy(FILES / "arenascope_programs.py", contents)
    information = contents / f"arenascope-{version}.dist-info"
    information.mkdir()
    for name in ("METADATA", "WHEEL", "entry_points.txt"):
        text = (FILES / name).read_text().format(version=version, platform=PLATFORM)
        (information / name).write_text(text)
    command = [sys.executable, "-m", "wheel", "pack", str(contents), f"--dest-dir={folder}"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def pack_tarball(tree: Path, version: str, folder: Path) -> None:
    name = f"arenascope-{version}-{PLATFORM}"
    date = os.environ["SOURCE_DATE_EPOCH"]
    same_each_time = [
        "--sort=name",
        f"--mtime=@{date}",
        "--owner=0",
        "--group=0",
        "--numeric-owner",
    ]
    renamed = [f"--directory={tree.parent}", f"--transform=s/^{tree.name}/{name}/", tree.name]
    subprocess.run(
        ["tar", "-czf", f"{folder}/{name}.tar.gz", *same_each_time, *renamed], check=True
    )


def main(build: Path, environment: Path, output: Path, *pythons: Path) -> None:
    os.umask(0o022)
    banner = subprocess.check_output([build / "bin/arenascope-cli", "--version"], text=True)
    version = banner.split()[1]
    # Beside the output, so that a finished file arrives by a rename.
    with tempfile.TemporaryDirectory(prefix=".packaging.", dir=output) as folder:
        scratch = Path(folder)
        tree, finished = scratch / "contents/arenascope", scratch / "finished"
        finished.mkdir()
        lay_out(tree, build, environment, pythons, scratch)
        pack_tarball(tree, version, finished)
        pack_wheel(tree.parent, version, finished)
        for file in sorted(finished.iterdir()):
            size = file.stat().st_size
            if size > MOST_BYTES:
                sys.exit(f"wheel: {file.name} has {size:,} bytes, and {MOST_BYTES:,} is the limit")
            print(f"{file.rename(output / file.name)} ({size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main(*(Path(each).resolve() for each in sys.argv[1:]))
