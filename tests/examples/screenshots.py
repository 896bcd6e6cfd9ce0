"""Makes the manual's pictures by driving the real window, on a virtual display of its own.

It needs the Debian packages xvfb, openbox, xdotool, ffmpeg, pngquant, chromium and fonts-inter,
and `./dev build`. It fetches the listed models resnet18, yolox-nano, yunet and facemesh. The
pictures show timings, so run it on an idle machine, and look at them before you commit them.
"""

import argparse
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
IMAGES = ROOT / "docs/images"
PROGRAMS = ["Xvfb", "openbox", "xdotool", "ffmpeg", "pngquant", "chromium", "arenascope"]
WIDTH, HEIGHT = 1280, 720
TOUR_RATE, TOUR_WIDTH, TOUR_MOST_BYTES = 10, 960, 2_000_000
FRAMEBUFFER = Path("Xvfb_screen0")
NO_TITLE_BAR = """<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application class="*" type="normal"><decor>no</decor><maximized>yes</maximized></application>
</applications></openbox_config>"""

# Where the controls are, in English and with the font Inter.
PLACES = {
    "Nothing": (640, 712),
    "File": (30, 13),
    "Write a report": (90, 207),
    "Batch": (1106, 45),
    "Overview": (305, 92),
    "Capacity": (138, 92),
    "Play the load": (575, 92),
    "Against": (330, 130),
    "Choose photos": (80, 92),
    "May lose": (250, 92),
    "Make it faster": (410, 92),
    "Save the file": (1210, 92),
    "Show": (845, 139),
}


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout.strip()


@contextmanager
def running(*command: str | Path) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def wait_for(what: str, condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 300
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"gave up waiting for {what}")
        time.sleep(0.2)


def shows_progress() -> bool:
    """Whether the right end of the status bar has anything in it, by the display's XWD file."""
    with FRAMEBUFFER.open("rb") as file:
        header = struct.unpack(">25I", file.read(100))
        header_bytes, row_bytes, colours = header[0], header[12], header[19]
        file.seek(header_bytes + 12 * colours + (HEIGHT - 10) * row_bytes + 4 * (WIDTH - 150))
        return len({file.read(4)[:3] for _ in range(140)}) > 1


def settle() -> None:
    """Waits until the window has had no work for a second and a half."""
    last_busy = time.monotonic()

    def idle() -> bool:
        nonlocal last_busy
        if shows_progress():
            last_busy = time.monotonic()
        return time.monotonic() - last_busy > 1.5

    wait_for("the window to finish", idle)


def press(*keys: str) -> None:
    for key in keys:
        run("xdotool", "key", key, "sleep", "0.4")


def click(name: str) -> None:
    run("xdotool", "mousemove", *map(str, PLACES[name]), "click", "1", "sleep", "0.6")


def fill_in(text: str) -> None:
    press("ctrl+a")
    run("xdotool", "type", text)


def wait_for_window(title: str) -> None:
    run("xdotool", "search", "--sync", "--onlyvisible", "--name", title, "sleep", "1")


def choose_file(dialog: str, name: str) -> None:
    wait_for_window(dialog)
    fill_in(name)
    press("Return")
    wait_for(name, Path(name).exists)
    settle()


@contextmanager
def window(*arguments: str | Path, theme: str = "light") -> Iterator[None]:
    with tempfile.TemporaryDirectory() as settings:
        program = ["env", f"XDG_CONFIG_HOME={settings}", "arenascope", "--language", "en"]
        with running(*program, "--theme", theme, *arguments):
            wait_for_window("Arenascope$")
            yield


def fetch(name: str) -> str:
    return run("arenascope-cli", "fetch", name)


def publish(png: str) -> None:
    run("pngquant", "--force", "--strip", "--speed", "1", "--output", IMAGES / png, png)
    print(IMAGES / png, flush=True)


def shoot(name: str) -> None:
    run("xdotool", "mousemove", *map(str, PLACES["Nothing"]), "sleep", "0.5")
    shutil.copy(FRAMEBUFFER, f"{name}.xwd")
    run("ffmpeg", "-y", "-i", f"{name}.xwd", "-pix_fmt", "rgb24", f"{name}.png")
    publish(f"{name}.png")


def film(name: str, seconds: float) -> list[Path]:
    frames = [Path(f"{name}-{index}.xwd") for index in range(round(seconds * TOUR_RATE))]
    start = time.monotonic()
    for index, frame in enumerate(frames):
        time.sleep(max(0, start + index / TOUR_RATE - time.monotonic()))
        frame.write_bytes(FRAMEBUFFER.read_bytes())
    return frames


def still(name: str, seconds: float) -> list[Path]:
    return [Path(f"{name}.xwd")] * round(seconds * TOUR_RATE)


def write_tour(frames: list[Path]) -> None:
    for index, frame in enumerate(frames):
        Path(f"tour-{index}.xwd").symlink_to(frame)
    options = (
        f"-y -framerate {TOUR_RATE} -i tour-%d.xwd -vf scale={TOUR_WIDTH}:-1:flags=lanczos "
        "-pix_fmt bgra -c:v libwebp_anim -quality 75 -loop 0 tour.webp"
    )
    run("ffmpeg", *options.split())
    if (size := Path("tour.webp").stat().st_size) > TOUR_MOST_BYTES:
        sys.exit(f"the tour has {size} bytes, which is too many for a README")
    print(shutil.copy("tour.webp", IMAGES), flush=True)


def tutorial() -> None:
    """Follows docs/tutorial.md, and makes the README's tour from it."""
    lines = (ROOT / "docs/tutorial.md").read_text("utf-8").splitlines()
    run("sh", "-ec", "\n".join(line for line in lines if line.startswith(("mkdir ", "ffmpeg "))))
    with window(fetch("resnet18")):
        settle()
        click("Overview")
        press("ctrl+r")
        settle()
        shoot("graph")

        press("ctrl+5", "ctrl+shift+o")
        choose_file("folder of images", "photos")
        shoot("folder")

        press("ctrl+4")
        click("Choose photos")
        press("Down", "Return")
        choose_file("folder of photos", "photos")
        click("May lose")
        fill_in("5\t")
        click("Make it faster")
        settle()
        shoot("optimise")
        click("Save the file")
        choose_file("Save the int8", "resnet18-int8.onnx")

        press("ctrl+3")
        click("Against")
        press("Down", "Down", "Return", "ctrl+b")
        settle()
        shoot("benchmark")

        click("File")
        click("Write a report")
        choose_file("Save the report", "report.html")

    browser = (
        "chromium --headless --no-sandbox --disable-background-networking --hide-scrollbars "
        f"--user-data-dir=browser --window-size={WIDTH},1150 --screenshot=report.png report.html"
    )
    run(*browser.split())
    publish("report.png")

    with window(fetch("yolox-nano"), "--source", "clip.mp4"):
        time.sleep(1.5)
        live = film("live", 3)
    with window(fetch("yolox-nano"), "--page", "memory"):
        settle()
        click("Batch")
        press(*["Right"] * 7)
        settle()
        with running("xdotool", "key", "--delay", "1000", "Left", "Left", "Left"):
            memory = film("memory", 3)
        settle()
        press("ctrl+r")
        settle()
        shoot("memory")
    write_tour(live + still("graph", 2) + memory + still("benchmark", 2) + still("optimise", 3))


def welcome() -> None:
    with window():
        shoot("welcome")


def live() -> None:
    shutil.copy(fetch("facemesh"), "facemesh.onnx")
    then = '{"model": "facemesh.onnx", "recipe": "facemesh", "align": "level"}'
    Path("faces.json").write_text(f'{{"version": 1, "base": "yunet", "then": {then}}}', "utf-8")
    with window(fetch("yunet"), "--source", "clip.mp4", "--recipe", "faces.json", theme="dark"):
        time.sleep(3)
        shoot("live")


def side_by_side() -> None:
    with window(fetch("yolox-nano"), "--source", "clip.mp4", theme="dark"):
        time.sleep(1)
        click("Show")
        press("Up", "Right", "Down", "Down", "Return")
        time.sleep(3)
        shoot("side-by-side")


def capacity() -> None:
    with window(fetch("yolox-nano"), "--page", "benchmark", theme="dark"):
        settle()
        click("Capacity")
        click("Play the load")
        settle()
        shoot("capacity")


def comparison() -> None:
    old, new = (ROOT / f"build/models/vit-{age}.onnx" for age in ("old", "new"))
    if not new.exists():
        print("comparison.png stays as it is: `./dev bench edits` makes its two models")
        return
    with window(old, "--compare", new):
        time.sleep(2)
        settle()
        shoot("comparison")


SCENES = {
    scene.__name__: scene for scene in (tutorial, welcome, live, side_by_side, capacity, comparison)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"only: {', '.join(SCENES)}")
    parser.add_argument("--display", default=":82", help="one that is free; the default is :82")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenes) - set(SCENES):
        parser.error(f"no such scene: {', '.join(unknown)}")
    os.environ.update(
        PATH=f"{ROOT / 'build/bin'}:{os.environ['PATH']}",
        DISPLAY=arguments.display,
        QT_QPA_PLATFORM="xcb",
    )
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        parser.error(f"not found: {', '.join(missing)}; --help lists the packages")

    screen = f"{arguments.display} -screen 0 {WIDTH}x{HEIGHT}x24 -fbdir . -nocursor -noreset"
    with tempfile.TemporaryDirectory() as folder, chdir(folder), running("Xvfb", *screen.split()):
        time.sleep(2)
        if not FRAMEBUFFER.exists():
            sys.exit(f"Xvfb did not start on {arguments.display}; try another --display")
        shutil.copy(ROOT / "resources/samples/clip.mp4", folder)
        Path("openbox.xml").write_text(NO_TITLE_BAR, "utf-8")
        with running("openbox", "--config-file", Path("openbox.xml").resolve()):
            time.sleep(1)
            for name in arguments.scenes or SCENES:
                SCENES[name]()


if __name__ == "__main__":
    main()
