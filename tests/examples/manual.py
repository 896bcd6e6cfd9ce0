"""Holds the manual to the product: runs its commands, follows its links, finds its C++ in examples.

Usage: manual.py CLI
"""

import hashlib
import json
import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TUTORIAL = ROOT / "docs/tutorial.md"
COMMAND = re.compile(r"^(?:    )?(?:build/bin/)?(arenascope-cli (?:.*\\\n)*.*)$", re.MULTILINE)
DOWNLOADS = re.compile(r"fetch (?!--list)")
# With no card, ONNX Runtime, host or such files, these can only show that their flags are right.
MAY_BE_REFUSED = re.compile(r"cuda|tensorrt|onnxruntime|resnet-|/data/|--on ")
BAD_INPUT, CHECK_FAILED = 1, 3
# What the tutorial's commands call. The window saves a picture and exits. The timings decide
# whether `quantize` writes a file, so the float model takes its place if it does not.
STAND_INS = f"""
arenascope() {{ if [ -x "$WINDOW" ]; then "$WINDOW" "$@" --screenshot window.png; fi; }}
arenascope-cli() {{
    command arenascope-cli "$@" || {{ [ "$?$1" = {CHECK_FAILED}quantize ] && cp "$2" "$4"; }}
}}
"""


def lay_out_files(folder: Path) -> None:
    """Those that the commands name."""
    samples = ROOT / "resources/samples"
    for name in ("model", "old", "new"):
        shutil.copy(samples / "digits.onnx", folder / f"{name}.onnx")
    shutil.copy(ROOT / "tests/references/tflite/int8.tflite", folder / "model.tflite")
    shutil.copytree(samples / "digits", folder / "photos")
    for photo in (samples / "digits").iterdir():
        (folder / "imagenet/val" / photo.stem).mkdir(parents=True)
        shutil.copy(photo, folder / "imagenet/val" / photo.stem)
    # A picture is recognised by its bytes, not by its name.
    shutil.copy(min((samples / "digits").rglob("*.png")), folder / "photo.jpg")
    header = b"{'descr': '<f4', 'fortran_order': False, 'shape': (1, 1, 16, 16)}\n"
    start = b"\x93NUMPY\1\0" + struct.pack("<H", len(header))
    (folder / "photo.npy").write_bytes(start + header + bytes(4 * 16 * 16))


def failing_commands(cli: Path, folder: Path) -> Iterator[str]:
    environment = os.environ | {
        "PATH": f"{cli.parent}:{os.environ['PATH']}",
        "ARENASCOPE_SSH": "false",
        "SLURM_ARRAY_TASK_ID": "0",
        "XDG_CACHE_HOME": str(folder / "cache"),
    }
    pages = [page.read_text("utf-8") for page in PAGES if page != TUTORIAL]
    commands = [line for page in pages for line in COMMAND.findall(page)]
    if len(commands) < len(PAGES):
        yield "most of the commands were not found"
    for command in dict.fromkeys(commands):
        if DOWNLOADS.search(command):
            continue
        # Only the portable kernels have bf16 on every processor.
        limit = {"ARENASCOPE_ISA": "portable"} if "bf16" in command else {}
        done = subprocess.run(
            command, shell=True, cwd=folder, env=environment | limit, capture_output=True, text=True
        )
        print(done.returncode, command)
        allowed = {0, BAD_INPUT} if MAY_BE_REFUSED.search(command) else {0}
        if re.search("--fail-above|-budget| quantize ", command):  # The timings decide.
            allowed.add(CHECK_FAILED)
        if done.returncode not in allowed:
            yield f"{command}\n{done.stderr}"


def failing_tutorial(cli: Path, folder: Path) -> Iterator[str]:
    """Runs it as one script, with the digits in the cache under the name of its model."""
    samples = ROOT / "resources/samples"
    digits = (samples / "digits.onnx").read_bytes()
    listed = json.loads((ROOT / "resources/models.json").read_text("utf-8"))["models"]
    model = next(model for model in listed if model["name"] == "resnet18")
    del model["architecture"]
    model.update(
        url=model["url"].replace(".safetensors", ".onnx"),
        bytes=len(digits),
        sha256=hashlib.sha256(digits).hexdigest(),
        recipe={"version": 1, "decoding": {"kind": "classes"}},
    )
    (folder / "models.json").write_text(json.dumps({"models": [model]}), "utf-8")
    (folder / "resnet18.onnx").write_bytes(digits)
    shutil.copy(samples / "clip.mp4", folder)
    environment = os.environ | {
        "PATH": f"{cli.parent}:{os.environ['PATH']}",
        "ARENASCOPE_CACHE": str(folder),
        "ARENASCOPE_MODEL_LIST": str(folder / "models.json"),
        "HF_HUB_OFFLINE": "1",
        "WINDOW": str(cli.with_name("arenascope")),
    }
    script = "".join(re.findall(r"```sh\n(.*?)```", TUTORIAL.read_text("utf-8"), re.S))
    done = subprocess.run(
        ["bash", "-exc", STAND_INS + script],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
    )
    print(done.returncode, "the tutorial")
    if done.returncode != 0 or not (folder / "report.html").exists():
        yield f"the tutorial does not reach its report:\n{done.stderr}"


def anchors_in(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links() -> Iterator[str]:
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                yield f"{page.name} links to {file}#{anchor}"


def unused_pictures() -> Iterator[str]:
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    for picture in (ROOT / "docs/images").iterdir():
        if f"images/{picture.name})" not in manual:
            yield f"no page shows {picture.name}"


def stray_code() -> Iterator[str]:
    examples = "".join(path.read_text("utf-8") for path in ROOT.glob("docs/examples/**/*.cpp"))
    for block in re.findall(r"```cpp\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S):
        if "".join(block.split()) not in "".join(examples.split()):
            yield f"no example has this:\n{block}"


def main(cli: str) -> int:
    faults = [*broken_links(), *unused_pictures(), *stray_code()]
    with tempfile.TemporaryDirectory() as folder:
        faults += failing_tutorial(Path(cli).resolve(), Path(folder))
    with tempfile.TemporaryDirectory() as folder:
        lay_out_files(Path(folder))
        faults += failing_commands(Path(cli).resolve(), Path(folder))
    for fault in faults:
        print("FAULT:", fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
