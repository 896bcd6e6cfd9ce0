"""Lays out the folder that the wheel and the portable tarball both hold."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from .libraries import Bundler
from .notices import Package, conda_packages, write_notices

FILES = Path(__file__).with_name("files")
INTER = Path("/usr/share/fonts/opentype/inter")
INTER_STYLES = ("Regular", "Italic", "Medium", "SemiBold", "Bold")
FROM_DEBIAN = {"fonts-inter": "OFL-1.1", "libprotozero-dev": "BSD-2-Clause AND Apache-2.0"}
QT_PLUGINS = (
    "iconengines/libqsvgicon.so",
    "imageformats/libqjpeg.so",
    "imageformats/libqsvg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqoffscreen.so",
    "platforms/libqwayland.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-shell-integration/libxdg-shell.so",
)


def copy(source: Path, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)
    return source


def cmake(*arguments: str | Path) -> None:
    subprocess.run(["cmake", *arguments], check=True, stdout=subprocess.DEVNULL)


def install_python(build: Path, tree: Path, pythons: Sequence[Path]) -> Package:
    """Builds the extension for each interpreter. Gives nanobind, which is compiled into them."""
    forget_python = (build, "--log-level=WARNING", "-U*Python_*", "-UNB_*")
    for python in pythons:
        cmake(*forget_python, f"-DPython_EXECUTABLE={python}")
        subprocess.run(["cmake", "--build", build, "-t", "python"], check=True, stdout=sys.stderr)
        cmake("--install", build, "--component", "python", "--prefix", tree)
    cmake(*forget_python)
    packages = next(pythons[0].parents[1].glob("lib/python3.*/site-packages"))
    record = next(packages.glob("nanobind-*.dist-info"))
    notices = [
        *record.rglob("LICENSE"),
        packages / "nanobind/ext/robin_map/include/tsl/robin_map.h",
    ]
    return Package("nanobind", record.stem.partition("-")[2], "BSD-3-Clause AND MIT", notices)


def install_programs(build: Path, tree: Path) -> None:
    for component in ("runtime", "cuda"):
        cmake("--install", build, "--component", component, "--prefix", tree)
    # No other program can link the library, with its private C++ runtime. pip has ONNX Runtime.
    for pattern in ("libarenascope.so*", "arenascope/libonnxruntime.so"):
        for file in (tree / "lib").glob(pattern):
            file.unlink()
    shutil.rmtree(tree / "share/doc/arenascope/licences", ignore_errors=True)


def add_window_files(tree: Path, environment: Path, languages: list[str]) -> list[Path]:
    """Gives the files of the environment that it copied."""
    copy(FILES / "qt.conf", tree / "libexec/qt.conf")
    (tree / "bin/arenascope").rename(tree / "libexec/arenascope")
    copy(FILES / "arenascope.sh", tree / "bin/arenascope")

    data = tree / "share/arenascope"
    for font in (FILES / "fonts.conf", *(INTER / f"Inter-{each}.otf" for each in INTER_STYLES)):
        copy(font, data / "fonts" / font.name)
    catalogues = [environment / f"share/qt6/translations/qtbase_{each}.qm" for each in languages]
    return [copy(file, data / "qt" / file.name) for file in catalogues if file.exists()] + [
        copy(environment / "lib/qt6/plugins" / plugin, tree / "lib/arenascope/qt" / plugin)
        for plugin in QT_PLUGINS
    ]


def debian_packages() -> list[Package]:
    def version(name: str) -> str:
        return subprocess.check_output(["dpkg-query", "-Wf", "${Version}", name], text=True)

    return [
        Package(name, version(name), licence, [Path("/usr/share/doc", name, "copyright")])
        for name, licence in FROM_DEBIAN.items()
    ]


def lay_out(
    tree: Path, build: Path, environment: Path, pythons: Sequence[Path], scratch: Path
) -> None:
    catalogues = Path(__file__).parents[2].glob("translations/arenascope_*.ts")
    languages = [file.stem.removeprefix("arenascope_") for file in catalogues]
    nanobind = install_python(build, tree, pythons)
    install_programs(build, tree)
    copied = add_window_files(tree, environment, languages)
    copied += Bundler(tree, environment, scratch).bundle()
    packages = [*conda_packages(environment, copied), *debian_packages(), nanobind]
    write_notices(packages, tree / "share/doc/arenascope/licences")
