"""Each command as a function."""

from __future__ import annotations

import inspect
import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np

import arenascope
from tests.app.python.support import DIGIT_PHOTOS, FolderCase, assert_close, digits

CLI = Path(arenascope.__file__).parent / "lib" / ".." / "bin" / "arenascope-cli"
DIGITS = "sample:digits"


def command_line(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([CLI, *arguments], capture_output=True, text=True, check=False)


class Commands(FolderCase):
    def assert_same(self, report: dict[str, Any], *arguments: str | Path) -> None:
        self.assertEqual(report, json.loads(command_line(*arguments, "--json").stdout))

    def test_every_command_is_a_function_with_its_help(self) -> None:
        listed = command_line().stderr.partition("name a command: ")[2].splitlines()[0]
        commands = set(listed.split(", ")) - {"trial", "serve"}
        self.assertIn("sweep", commands)
        for command in commands:
            summary = getattr(arenascope, command).__doc__.partition(".\n")[0]
            self.assertIn(summary, command_line(command, "--help").stdout)
        self.assertIn("min_time", inspect.signature(arenascope.sweep).parameters)

    def test_reports_are_the_command_lines_json(self) -> None:
        self.assert_same(arenascope.inspect(DIGITS, compile=True), "inspect", DIGITS, "--compile")
        self.assert_same(arenascope.tensors(DIGITS, weights=True), "tensors", DIGITS, "--weights")
        self.assert_same(arenascope.diff(DIGITS, DIGITS), "diff", DIGITS, DIGITS)
        self.assert_same(arenascope.fetch(list=True), "fetch", "--list")
        self.assert_same(
            arenascope.plan(DIGITS, shape=(5, 1, 16, 16), no_fallback=True, dim=None),
            *("plan", DIGITS, "--shape", "5x1x16x16", "--no-fallback"),
        )
        self.assertEqual(arenascope.version()["version"], arenascope.__version__)

    def test_run_writes_what_onnx_runtime_gives(self) -> None:
        images, scores = digits(3)
        file = self.folder / os.fsdecode(b"-a, \xff.npy")
        np.save(file, images)
        report = arenascope.run(DIGITS, input={"image": file}, output_dir=self.folder)
        assert_close(np.load(report["outputs"][0]["file"]), scores)

    def test_sweep_runs_trials_and_saves_files_that_compare_reads(self) -> None:
        saved = self.folder / "results.json"
        report = arenascope.sweep(
            DIGITS, batches=[1, 8], threads=range(1, 2), min_time=0.01, trials=1, output=saved
        )
        self.assertEqual([point["batch"] for point in report["points"]], [1, 8])
        for point in report["points"]:
            self.assertTrue(point["verified"])
            self.assertGreater(point["memory_bytes"], 0)
            self.assertIsNone(point["heap_calls_per_run"])  # Python's malloc is not ours.
        self.assert_same(arenascope.compare(saved, saved), "compare", saved, saved)

    def test_profile_writes_its_trace(self) -> None:
        trace = self.folder / "trace.json"
        report = arenascope.profile(DIGITS, min_time=0.01, threads=1, trace=trace)
        self.assertIn(report["steps"][0]["name"], trace.read_text())

    def test_a_check_that_fails_is_a_report(self) -> None:
        cosine = self.model("cosine (float[4] x) => (float[4] y) { y = Cos(x) }")
        sine = self.model("sine (float[4] x) => (float[4] y) { y = Sin(x) }")
        self.assertIs(arenascope.verify(cosine, sine)["agree"], False)

    def test_predict_and_evaluate_read_the_digits(self) -> None:
        rows = arenascope.predict(DIGITS, DIGIT_PHOTOS, top=1)["rows"]
        self.assertEqual([row["top"][0]["label"] for row in rows], list("0123456789"))
        file = self.folder / "rows.jsonl"
        arenascope.predict(DIGITS, DIGIT_PHOTOS, output=file, limit=4)
        report = arenascope.predict(DIGITS, DIGIT_PHOTOS, output=file, resume=True)
        self.assertEqual((report["resumed"], report["images"], report["rows"]), (4, 6, None))
        for digit in "0123456789":
            (self.folder / "data" / digit).mkdir(parents=True)
            shutil.copy(DIGIT_PHOTOS / f"{digit}.png", self.folder / "data" / digit)
        self.assertEqual(arenascope.evaluate(DIGITS, self.folder / "data")["top_1"], 1)

    def test_notices_are_logged(self) -> None:
        path = self.model(
            "open (float[N,3,height,width] x) => (float[N,3,height,width] y) { y = Relu(x) }"
        )
        with self.assertLogs("arenascope") as logs:
            arenascope.compile(path)
        self.assertIn(logs.records[0].getMessage(), command_line("plan", path).stderr)

    def test_errors_have_the_command_lines_words(self) -> None:
        broken = self.folder / "broken.onnx"
        broken.write_text("no model")
        failures: list[tuple[type[Exception], dict[str, Any], list[str]]] = [
            (arenascope.InvalidError, {"model": broken}, []),
            (arenascope.InvalidError, {"model": self.folder / "missing.onnx"}, []),
            (arenascope.OverLimitError, {"memory_limit": "1KiB"}, ["--memory-limit", "1KiB"]),
            (arenascope.UsageError, {"threads": 0}, ["--threads", "0"]),
        ]
        for kind, keywords, flags in failures:
            keywords = {"model": DIGITS, **keywords}
            printed = command_line("plan", keywords["model"], *flags).stderr.splitlines()[0]
            for function in (arenascope.plan, arenascope.compile):
                with self.subTest(printed), self.assertRaises(kind) as caught:
                    function(**keywords)
                self.assertEqual(f"error: {caught.exception}", printed)

    def test_fetch_fails_offline_with_an_empty_cache(self) -> None:
        name = arenascope.fetch(list=True)["models"][0]["name"]
        with (
            mock.patch.dict(os.environ, ARENASCOPE_CACHE=str(self.folder)),
            self.assertRaisesRegex(arenascope.Error, "offline"),
        ):
            arenascope.fetch(name, offline=True)

    def test_refuses_wrong_keywords(self) -> None:
        wrong: list[tuple[type[Exception], str, dict[str, Any]]] = [
            (TypeError, "missing a required .*'batches'", {}),
            (TypeError, "batches takes text, a path or a number, not NoneType", {"batches": None}),
            (TypeError, "unexpected keyword argument 'batch'", {"batches": 1, "batch": 1}),
            (TypeError, "no_verify must be True or False", {"batches": 1, "no_verify": "no"}),
            (TypeError, "not ndarray", {"batches": 1, "input": digits(1)[0]}),
            (ValueError, "--batches: .*1.5", {"batches": [1.5]}),
            (ValueError, "--threads: .*true", {"batches": 1, "threads": True}),
            (ValueError, "null character", {"batches": 1, "csv": "a\0b"}),
            (ValueError, "needs a trial", {"batches": 1, "trials": 0, "memory_budget": "1GiB"}),
        ]
        for kind, message, keywords in wrong:
            with self.subTest(message), self.assertRaisesRegex(kind, message):
                arenascope.sweep(DIGITS, **keywords)
