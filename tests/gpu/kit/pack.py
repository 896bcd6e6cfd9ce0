"""Writes the GPU kit: the parts of a checkout and of its build folder that `check` needs."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.gpu.kit import programs
from tests.gpu.kit.programs import ROOT

NAME = "arenascope-gpu-kit"
MOST_BYTES = 40 << 20
DEBIANS_ONNX_CASES = Path("/usr/share/libonnx-testdata/data/node")
BINARIES = (programs.CLI, programs.CARD_TEST, programs.MODULE, programs.STAND_IN)
# The C and C++ runtimes, and NVIDIA's libraries.
ON_THE_SERVER = re.compile(r"lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+|cudart|cublas(Lt)?|cudnn)\.so")


def cpu_libraries(binary: Path) -> dict[str, str]:
    listing = subprocess.check_output(["ldd", binary], text=True)
    found = re.findall(r"(\S+) => (/.*) \(0x", listing)
    return {name: file for name, file in found if not ON_THE_SERVER.match(name)}


def gather(build: Path, kit: Path) -> None:
    def copy(source: Path | str, target: Path) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if Path(source).is_dir() else shutil.copy)(source, target)

    for part in ("tests/gpu/check", "tests/gpu/kit", "tests/references/operators"):
        copy(ROOT / part, kit / part)
    (kit / "check").symlink_to("tests/gpu/check")
    for part in (*BINARIES, "share/arenascope"):
        copy(build / part, kit / "build" / part)
    for binary in BINARIES:
        for name, file in cpu_libraries(build / binary).items():
            copy(file, kit / "build" / programs.CPU_LIBRARIES / name)
    copy(DEBIANS_ONNX_CASES, kit / "build" / programs.ONNX_CASES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("folder", type=Path, help="where the archive goes")
    arguments = parser.parse_args()
    if not (arguments.build / programs.MODULE).exists():
        sys.exit("the kit needs the CUDA module, which needs the CUDA toolkit and cuDNN 9")

    archive = arguments.folder / f"{NAME}.tar.xz"
    with tempfile.TemporaryDirectory() as scratch:
        gather(arguments.build, Path(scratch, NAME))
        options = ["--use-compress-program=xz -1 -T0", "--owner=0", "--group=0"]
        subprocess.run(["tar", *options, "-C", scratch, "-cf", archive, NAME], check=True)
    if archive.stat().st_size > MOST_BYTES:
        sys.exit(f"{archive} is over {MOST_BYTES >> 20} MiB")
    print(archive)


if __name__ == "__main__":
    main()
