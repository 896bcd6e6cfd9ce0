"""The real packages, made from the build folder that ARENASCOPE_BUILD names."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from installer.from_help.command import read_command

PROJECT = Path(__file__).parents[2]
MAINTAINER = "Test release <release@arenascope.invalid>"


def output(*command: str | Path, check: bool = True, **variables: str) -> str:
    environment = {k: v for k, v in os.environ.items() if not k.startswith("ARENASCOPE_")}
    environment |= {"LC_ALL": "C.UTF-8", "QT_QPA_PLATFORM": "offscreen", **variables}
    result = subprocess.run(command, env=environment, cwd="/", capture_output=True, text=True)
    if check and result.returncode != 0:
        raise AssertionError(f"{command}: {result.stdout}{result.stderr}")
    return result.stdout


class PackagesTest(unittest.TestCase):
    folder: Path
    debs: dict[str, Path]
    prefix: Path  # The tarball's folder, moved.

    @classmethod
    def setUpClass(cls) -> None:
        if not (PROJECT / "build/lib/arenascope/libonnxruntime.so").exists():
            raise unittest.SkipTest("the packages need ONNX Runtime")
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        output(
            PROJECT / "installer/package.sh",
            os.environ["ARENASCOPE_BUILD"],
            cls.folder,
            ARENASCOPE_MAINTAINER=MAINTAINER,
            DPKG_DEB_COMPRESSOR_LEVEL="0",
        )
        cls.debs = {file.name.partition("_")[0]: file for file in cls.folder.glob("*.deb")}
        cls.prefix = cls.folder / "any földer"
        cls.prefix.mkdir()
        tarball = next(cls.folder.glob("arenascope-*.tar.gz"))
        output("tar", "-xf", tarball, "--strip-components=1", "-C", cls.prefix)

    def field(self, package: str, name: str) -> str:
        return output("dpkg-deb", "--field", self.debs[package], name).strip()

    def files(self, package: str) -> set[str]:
        listing = output("dpkg-deb", "--contents", self.debs[package])
        return set(re.findall(r" \./usr/(\S*[^/\s])(?: -> .*)?$", listing, re.MULTILINE))

    def test_each_file_is_in_its_package(self) -> None:
        expected = {
            "arenascope": {
                "bin/arenascope",
                "bin/arenascope-cli",
                "lib/libarenascope.so.0",
                "lib/arenascope/codecs.so",
                "lib/arenascope/libonnxruntime.so",
                "share/applications/arenascope.desktop",
                "share/arenascope/models.json",
                "share/bash-completion/completions/arenascope-cli",
                "share/doc/arenascope/licences/hwy.txt",
                "share/doc/arenascope/licences/onnxruntime-third-party.txt",
                "share/icons/hicolor/scalable/apps/arenascope.svg",
                "share/man/man1/arenascope-cli-sweep.1.gz",
                "share/mime/packages/arenascope.xml",
                "share/zsh/vendor-completions/_arenascope",
            },
            "arenascope-cuda": {"lib/libarenascope-cuda.so"},
            "libarenascope-dev": {
                "lib/libarenascope.so",
                "lib/cmake/Arenascope/ArenascopeConfig.cmake",
            },
        }
        if not Path(os.environ["ARENASCOPE_BUILD"], "lib/libarenascope-cuda.so").exists():
            del expected["arenascope-cuda"]
        self.assertEqual(self.debs.keys(), expected.keys())
        seen: set[str] = set()
        for package, wanted in expected.items():
            files = self.files(package)
            self.assertLessEqual(wanted, files)
            self.assertEqual(seen & files, set())
            self.assertEqual(self.field(package, "Maintainer"), MAINTAINER)
            seen |= files

    def test_it_depends_on_what_it_links_and_loads(self) -> None:
        depends = self.field("arenascope", "Depends")
        for name in (
            "libavformat",
            "libcurl4",
            "libheif1",
            "libzip4",
            "openblas0-pthread",
            "opencv-videoio",
            "qt6gui6",
            "qt6svg6",
        ):
            self.assertIn(name, depends)
        for package in self.debs:
            self.assertNotRegex(self.field(package, "Depends"), "cudart|cublas|cudnn")

    def test_no_library_is_sought_in_the_current_folder(self) -> None:
        for prefix in (Path(os.environ["ARENASCOPE_BUILD"]), self.prefix):
            for file in ("bin/arenascope", "bin/arenascope-cli", "lib/libarenascope.so.0"):
                dynamic = output("readelf", "--dynamic", prefix / file)
                for path in re.findall(r"path: \[(.*)\]", dynamic):
                    self.assertNotIn("", path.split(":"), file)

    def test_lintian_finds_no_errors(self) -> None:
        output("lintian", "--no-cfg", "--no-override", "--fail-on", "error", *self.debs.values())

    def test_the_desktop_files_are_valid(self) -> None:
        entry = self.prefix / "share/applications/arenascope.desktop"
        self.assertEqual(output("desktop-file-validate", entry), "")
        (data,) = (self.prefix / "share/metainfo").iterdir()
        report = output("appstreamcli", "validate", "--no-net", "--no-color", data, check=False)
        self.assertIn("Validation", report)
        self.assertLessEqual(
            set(re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE)),
            {"metadata-license-missing", "url-homepage-missing"},  # The project has neither yet.
        )

    def test_the_tarball_uses_its_own_files(self) -> None:
        program = self.prefix / "bin/arenascope-cli"
        digits = self.prefix / "share/arenascope/samples/digits"
        trace = self.folder / "trace"
        rows = output(
            *(program, "predict", "sample:digits", digits, "--backend", "onnxruntime", "--json"),
            LD_DEBUG="files",
            LD_DEBUG_OUTPUT=str(trace),
        )
        self.assertIn("9.png", json.dumps(json.loads(rows)))
        loaded = "".join(file.read_text() for file in self.folder.glob("trace.*"))
        for library in ("codecs.so", "libonnxruntime.so"):
            self.assertIn(f"file={self.prefix}/lib/arenascope/{library}", loaded)
        picture = self.folder / "window.png"
        output(self.prefix / "bin/arenascope", "sample:digits", "--screenshot", picture)
        self.assertGreater(picture.stat().st_size, 10_000)

    def test_every_flag_is_in_the_manual_and_completes(self) -> None:
        for name in ("arenascope", "arenascope-cli"):
            program = read_command(self.prefix / "bin" / name)
            for command in [program, *program.subcommands]:
                text = output(self.prefix / "bin" / name, *command.words[1:], "--help")
                flags = re.findall(r"^  (?:-\w, ?)?(--[\w-]+)", text, re.MULTILINE)
                page = (self.prefix / f"share/man/man1/{command.page}.1").read_text()
                self.assertCountEqual(self.completions(*command.words, "--"), flags)
                for flag in flags:
                    self.assertIn(flag, page.replace("\\", ""))

    def test_commands_and_values_complete(self) -> None:
        script = Path(__file__).with_name("press_tab.zsh")
        functions = self.prefix / "share/zsh/vendor-completions"
        for line, word in {
            "arenascope-cli sw": "sweep",
            "arenascope-cli sweep --lat": "--latency-budget",
            "arenascope-cli predict --recipe ultraf": "ultraface",
            "arenascope --page m": "memory",
        }.items():
            self.assertEqual(self.completions(*line.split()), [word])
            self.assertEqual(output("zsh", "-f", script, functions, line).split()[-1], word)

    def completions(self, *words: str) -> list[str]:
        script = """
            source "$0"
            COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
            "_${1//-/_}" "$1" "${@: -1}" "${@: -2:1}"
            echo "${COMPREPLY[@]}"
        """
        file = self.prefix / "share/bash-completion/completions" / words[0]
        return output("bash", "-c", script, file, *words).split()
