"""installer/release.sh, always with no terminal."""

import fcntl
import os
import shutil
import signal
import time
from pathlib import Path

from .release_fixture import EXPIRED_KEY, LOCKED_KEY, PASSPHRASE, ReleaseFixture, contents, tamper


class ReleaseTest(ReleaseFixture):
    def package(self, name: str, version: str = "1.0.0") -> Path:
        return next((self.folder / name / version).glob("*.deb"))

    def killed_at(self, program: str) -> str:
        """A PATH on which that program kills the step that calls it."""
        trap = self.scratch / f"trap-{program}" / program
        trap.parent.mkdir(exist_ok=True)
        trap.write_text("#!/bin/sh\nkill -KILL 0\n")
        trap.chmod(0o755)
        return f"{trap.parent}:{self.environment['PATH']}"

    def test_dry_run_changes_nothing(self) -> None:
        before = contents(self.scratch)
        self.passes("dry-run")
        self.assertEqual(contents(self.scratch), before)
        self.assertFalse(self.folder.exists())

    def test_only_a_clean_matching_tag_is_built(self) -> None:
        self.git("tag", "v2.0.0")
        for step in ("dry-run", "prepare"):
            self.refuses(step, "no tag", "3.0.0")
            self.refuses(step, "does not give the version", "2.0.0")
        (self.project / "new.txt").touch()
        self.refuses("prepare", "not clean")
        self.tag("1.1.0")
        self.refuses("prepare", "not checked out")
        self.assertEqual(self.builds(), 0)

    def test_ignored_files_stay_out(self) -> None:
        (self.project / "ignored.txt").touch()
        self.passes("prepare")
        listing = self.call("dpkg-deb", "--contents", self.package("prepared")).stdout
        self.assertIn("CMakeLists.txt", listing)
        self.assertNotIn("ignored.txt", listing)

    def test_the_key_is_checked_before_the_build(self) -> None:
        self.stop_agent()
        for key, reason in {
            "absent@arenascope.invalid": "no key",
            "arenascope.invalid": "several keys",
            EXPIRED_KEY: "cannot sign",
            LOCKED_KEY: "cannot sign",
        }.items():
            for step in ("dry-run", "prepare"):
                self.refuses(step, reason, ARENASCOPE_RELEASE_KEY=key)
        self.assertEqual(self.builds(), 0)

    def test_the_agent_signs_and_a_build_outlives_its_passphrase(self) -> None:
        self.environment["ARENASCOPE_RELEASE_KEY"] = LOCKED_KEY
        unlock = (*PASSPHRASE, "--local-user", LOCKED_KEY, "--sign")
        self.gpg(*unlock)
        self.refuses("prepare", "the build is kept", DURING_BUILD="gpgconf --reload gpg-agent")
        self.gpg(*unlock)
        self.passes("prepare stage verify")
        self.assertEqual(self.builds(), 1)

    def test_steps_come_in_order_and_can_be_repeated(self) -> None:
        self.refuses("stage", "run prepare")
        self.passes("prepare prepare")
        self.refuses("promote", "run stage")
        self.passes("stage stage verify")
        self.assertEqual(self.offered("staging"), ["1.0.0"])
        self.assertFalse((self.folder / "stable").exists())
        self.passes("promote promote prepare")
        self.assertEqual(self.offered("stable"), ["1.0.0"])
        self.assertEqual(self.builds(), 1)
        self.assertEqual(len(list((self.folder / "snapshots").iterdir())), 1)

    def test_a_download_can_be_checked_by_hand(self) -> None:
        self.passes("prepare stage")
        files = self.folder / "staging/1.0.0"
        check = "gpgv --keyring ../arenascope.gpg SHA256SUMS.asc SHA256SUMS && sha256sum -c *SUMS"
        result = self.call("env", "-C", files, "sh", "-c", check)
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertIn(".deb: OK", result.stdout)
        self.assertEqual(result.stdout.count(".tar.gz: OK"), 2)
        self.assertIn(".whl: OK", result.stdout)

    def test_older_versions_are_kept_and_rollback_reaches_users(self) -> None:
        self.release("1.0.0")
        self.release("1.1.0")
        self.assertEqual(self.offered("stable"), ["1.0.0", "1.1.0"])
        time.sleep(1.1)  # apt tells indices apart by their dates, in seconds.
        self.passes("rollback rollback", "1.1.0")
        self.assertEqual(self.offered("stable"), ["1.0.0"])
        self.assertEqual(self.offered("staging"), ["1.0.0"])
        self.assertEqual(self.apt("stable", "download", "arenascope").returncode, 0)

    def test_the_only_version_can_be_rolled_back_and_promoted_again(self) -> None:
        self.passes("prepare stage promote rollback")
        self.assertEqual(self.offered("stable"), [])
        time.sleep(1.1)
        self.passes("stage promote")
        self.assertEqual(self.offered("stable"), ["1.0.0"])

    def test_a_tag_can_move_only_until_it_is_promoted(self) -> None:
        self.passes("prepare stage")
        self.tag("1.0.0")
        self.refuses("promote", "has moved")
        self.passes("prepare")
        self.refuses("promote", "run stage")
        self.passes("stage promote rollback")
        self.tag("1.0.0")
        self.refuses("prepare", "promoted once")

    def test_a_failed_or_killed_build_is_not_kept(self) -> None:
        self.refuses("prepare", "build failed", DURING_BUILD="false")
        self.refuses("prepare", "build failed", DURING_WHEEL="false")
        self.refuses("prepare", "no wheel", DURING_WHEEL="exit")
        killed = self.step("prepare", "1.0.0", DURING_BUILD="kill -KILL 0")
        self.assertEqual(killed.returncode, -signal.SIGKILL)
        self.refuses("stage", "run prepare")
        self.passes("prepare stage verify")

    def test_a_killed_step_leaves_stable_whole(self) -> None:
        self.release("1.0.0")
        self.tag("1.1.0")
        for step, programs in {
            "prepare": ["sha256sum", "mv"],
            "stage": ["cp", "apt-ftparchive", "mv"],
            "promote": ["ln", "mv"],
            "rollback": ["apt-ftparchive", "mv"],
        }.items():
            before = contents(self.folder / "stable")
            for program in programs:
                killed = self.step(step, "1.1.0", PATH=self.killed_at(program))
                self.assertEqual(killed.returncode, -signal.SIGKILL, f"{step} at {program}")
                self.assertEqual(contents(self.folder / "stable"), before)
            self.passes(step, "1.1.0")
        self.assertEqual(self.offered("stable"), ["1.0.0"])

    def test_one_step_runs_at_a_time(self) -> None:
        self.folder.mkdir()
        lock = os.open(self.folder, os.O_RDONLY)
        self.addCleanup(os.close, lock)
        fcntl.flock(lock, fcntl.LOCK_EX)
        self.refuses("prepare", "another step")

    def test_apt_rejects_a_tampered_package(self) -> None:
        self.passes("prepare stage")
        self.assertEqual(self.offered("staging"), ["1.0.0"])
        tamper(self.package("staging"))
        result = self.apt("staging", "download", "arenascope")
        self.assertNotEqual(result.returncode, 0)
        # apt 3 refuses it too, but names no cause for a local repository.
        self.assertRegex(result.stdout, "Failed to fetch .*(Hash Sum mismatch|Undetermined Error)")

    def test_apt_rejects_another_key(self) -> None:
        self.gpg(*PASSPHRASE, "--local-user", LOCKED_KEY, "--sign")
        self.passes("prepare stage", ARENASCOPE_RELEASE_KEY=LOCKED_KEY)
        self.assertRegex(self.apt("staging", "update").stdout, "NO_PUBKEY|Missing key")
        self.refuses("verify", "not a good signature")

    def test_no_changed_or_added_file_is_promoted(self) -> None:
        self.passes("prepare stage")
        for file, intact in contents(self.folder / "staging").items():
            with self.subTest(file.name):
                tamper(file)
                self.refuses("promote", "release: ")
                file.write_bytes(intact)
        extra = self.folder / "staging/1.0.0/extra.deb"
        shutil.copy(self.package("staging"), extra)
        self.refuses("promote", "not those that were signed")
        self.assertFalse((self.folder / "stable").exists())
        self.passes("stage promote")

    def test_a_tampered_older_version_is_not_signed_anew(self) -> None:
        self.release("1.0.0")
        tamper(self.package("stable"))
        self.tag("1.1.0")
        self.passes("prepare", "1.1.0")
        self.refuses("stage", "not those that were signed", "1.1.0")
