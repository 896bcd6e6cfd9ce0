"""A tiny project with the real release script, and throwaway keys."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).parents[2]
OPEN_KEY = "open@arenascope.invalid"
LOCKED_KEY = "locked@arenascope.invalid"
EXPIRED_KEY = "expired@arenascope.invalid"
PASSPHRASE = ("--pinentry-mode", "loopback", "--passphrase", "throwaway")


def contents(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def tamper(file: Path) -> None:
    data = bytearray(file.read_bytes())
    data[len(data) // 3] ^= 1
    file.write_bytes(data)


class ReleaseFixture(unittest.TestCase):
    keys: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.keys = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.keys / "gpg-agent.conf").write_text("s2k-count 65536\n")
        cls.addClassCleanup(cls.stop_agent)
        for name, options in {
            OPEN_KEY: ("--passphrase", ""),
            LOCKED_KEY: PASSPHRASE,
            EXPIRED_KEY: ("--passphrase", "", "--faked-system-time", "20200101T000000"),
        }.items():
            cls.gpg(*options, "--quick-generate-key", name, "ed25519", "sign", "1y")

    @classmethod
    def gpg(cls, *arguments: str | Path) -> bytes:
        command = ["gpg", "--homedir", str(cls.keys), "--batch", *map(str, arguments)]
        return subprocess.run(command, input=b"", capture_output=True, check=True).stdout

    @classmethod
    def stop_agent(cls) -> None:
        subprocess.run(["gpgconf", "--homedir", cls.keys, "--kill", "all"], check=True)

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.project = self.scratch / "the project"
        self.folder = self.scratch / "the releases"
        self.log = self.scratch / "builds"
        (self.scratch / "tmp").mkdir()
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.scratch),
            "TMPDIR": str(self.scratch / "tmp"),
            "GNUPGHOME": str(self.keys),
            "BUILD_LOG": str(self.log),
            "ARENASCOPE_RELEASE_KEY": OPEN_KEY,
        }
        shutil.copytree(PROJECT / "installer", self.project / "installer")
        shutil.copy(Path(__file__).with_name("fixture_dev.sh"), self.project / "dev")
        (self.project / ".gitignore").write_text("/build/\nignored.txt\n")
        self.git("init")
        self.tag("1.0.0")

    def call(self, *command: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
        """With no terminal, and in a process group of its own, which a test may kill."""
        return subprocess.run(
            command,
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            timeout=120,
        )

    def git(self, *arguments: str) -> None:
        identity = ("-c", "user.name=Fixture", "-c", "user.email=fixture@arenascope.invalid")
        self.call("git", "-C", self.project, *identity, *arguments).check_returncode()

    def tag(self, version: str) -> None:
        lists = self.project / "CMakeLists.txt"
        lists.write_text(f"project(Arenascope VERSION {version} LANGUAGES CXX)\n")
        self.git("add", ".")
        self.git("commit", "--allow-empty", "-m", version)
        self.git("tag", "--force", f"v{version}")

    def step(self, step: str, version: str, **variables: str) -> subprocess.CompletedProcess[str]:
        script = self.project / "installer/release.sh"
        return self.call(script, step, f"v{version}", "--folder", self.folder, **variables)

    def passes(self, steps: str, version: str = "1.0.0", **variables: str) -> None:
        for step in steps.split():
            result = self.step(step, version, **variables)
            self.assertEqual(result.returncode, 0, f"{step}: {result.stdout}")

    def refuses(self, step: str, reason: str, version: str = "1.0.0", **variables: str) -> None:
        result = self.step(step, version, **variables)
        self.assertEqual(result.returncode, 1, result.stdout)
        self.assertIn(reason, result.stdout)

    def release(self, version: str) -> None:
        self.tag(version)
        self.passes("prepare stage promote", version)

    def builds(self) -> int:
        return len(self.log.read_text().split()) if self.log.exists() else 0

    def apt(self, name: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        """As a user who trusts the key, and who keeps apt's lists between calls."""
        key = self.scratch / "trusted.gpg"
        key.write_bytes(self.gpg("--export", OPEN_KEY))
        script = PROJECT / "installer/scratch-apt.sh"
        return self.call(script, self.scratch / name, self.folder / name, key, *arguments)

    def offered(self, name: str) -> list[str]:
        """The versions that such a user sees after an update."""
        update = self.apt(name, "update")
        self.assertEqual(update.returncode, 0, update.stdout)
        listing = self.call(
            "apt-cache", "madison", "arenascope", APT_CONFIG=str(self.scratch / name / "apt.conf")
        )
        rows = [line.split("|") for line in listing.stdout.splitlines()]
        return sorted(row[1].strip() for row in rows if len(row) == 3)
