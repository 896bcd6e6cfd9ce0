"""Threads, signals, forks and memory: living in someone else's process."""

from __future__ import annotations

import os
import random
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import arenascope
from tests.app.python.support import FolderCase, assert_close, digits


def resident_mebibytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


class Process(FolderCase):
    def script(self, text: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-B", "-W", "ignore", "-c", text]
        return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)

    def assert_interrupted(self, call: Callable[[], object]) -> None:
        """`call` would take hours. The timer fires only if it has released the GIL."""
        self.addCleanup(signal.signal, signal.SIGINT, signal.getsignal(signal.SIGINT))
        signal.signal(signal.SIGINT, signal.default_int_handler)
        timer = threading.Timer(0.5, signal.raise_signal, [signal.SIGINT])
        self.addCleanup(timer.cancel)
        started = time.monotonic()
        with self.assertRaises(KeyboardInterrupt):
            timer.start()
            call()
        self.assertLess(time.monotonic() - started, 30)

    def test_threads_share_a_program(self) -> None:
        def work(seed: int) -> None:
            for first in range(seed, seed + 100):
                images, scores = digits(1 + first % 8, first)
                assert_close(program.run(images)[0], scores)

        program = arenascope.compile("sample:digits", max_batch=8, threads=1)
        with program, ThreadPoolExecutor(4) as pool:
            list(pool.map(work, range(4)))

    def test_closing_lets_a_run_on_another_thread_finish(self) -> None:
        def work() -> None:
            while True:
                assert_close(program.run(images)[0], scores)
                running.set()

        images, scores = digits(300)
        running = threading.Event()
        with ThreadPoolExecutor(1) as pool:
            with arenascope.compile("sample:digits", max_batch=8) as program:
                worker = pool.submit(work)
                running.wait(60)
            self.assertRegex(str(worker.exception()), "the program has been closed")

    def test_with_frees_at_once_even_on_an_error(self) -> None:
        with (
            self.assertRaises(arenascope.InvalidError),
            arenascope.compile("sample:resnet18", threads=2) as program,
        ):
            held = resident_mebibytes()
            program.run(np.zeros(3, np.float32))
        self.assertGreater(held - resident_mebibytes(), 40)  # Its weights are 45 MiB.

    def test_runs_leave_memory_flat(self) -> None:
        program = arenascope.compile("sample:digits", max_batch=4, threads=1)
        images, _ = digits(4)
        out = program.outputs[0].empty()
        marks = []
        for _ in range(2):
            for batch in random.Random(1).choices(range(5), k=4000):
                program.run(images[:batch])
                program.run(images[:batch], out)
            marks.append(resident_mebibytes())
        self.assertLess(marks[1] - marks[0], 0.1)

    def test_ctrl_c_cancels_a_run_and_the_program_goes_on(self) -> None:
        program = arenascope.compile(self.endless_model())
        x = np.zeros(4, np.float32)
        for _ in range(2):
            self.assert_interrupted(lambda: program.run([np.int64(2**40), x]))
            assert_close(program.run([np.int64(2), x])[0], np.cos(np.cos(x)))

    def test_ctrl_c_cancels_a_large_batch_after_a_small_one(self) -> None:
        path = self.model("""wide (float[N,1] x) => (float[N,1] y)
            <int64[2] size = {1, 1000000}, int64[1] axis = {1}>
            { a = Expand(x, size) b = Softmax(a) y = ReduceMax(b, axis) }""")
        program = arenascope.compile(path, max_batch=2, threads=1)
        program.run(np.ones((1, 1), np.float32))
        self.assert_interrupted(lambda: program.run(np.ones((10**6, 1), np.float32)))

    def test_ctrl_c_cancels_a_command(self) -> None:
        self.assert_interrupted(lambda: arenascope.sweep("sample:digits", batches=1, min_time=3000))
        self.assert_interrupted(lambda: arenascope.replay("sample:digits", batches=8, repeat=10**6))

    def test_a_forked_child_runs_and_frees_the_parents_program(self) -> None:
        ended = self.script("""if True:
            import os, arenascope
            from tests.app.python.support import assert_close, digits
            program = arenascope.compile("sample:digits", max_batch=8, threads=2)
            images, scores = digits(8)
            program.run(images)
            if os.fork() == 0:
                assert_close(program.run(images)[0], scores)
                program.close()
                os._exit(7)
            print(os.waitstatus_to_exitcode(os.wait()[1]))""")
        self.assertEqual(ended.stdout, "7\n", ended.stderr)

    def test_exits_cleanly_while_a_daemon_thread_runs(self) -> None:
        ended = self.script("""if True:
            import threading, time, numpy, arenascope
            def serve():
                while True:
                    program.run(numpy.zeros((1, 1, 16, 16), "float32"))
            program = arenascope.compile("sample:digits")
            threading.Thread(target=serve, daemon=True).start()
            time.sleep(0.2)""")
        self.assertEqual((ended.returncode, ended.stderr), (0, ""))

    def test_leaves_signal_handlers_and_tf32_alone(self) -> None:
        ended = self.script("""if True:
            import ctypes, os, re
            def handlers():
                masks = re.findall(r"Sig(?:Ign|Cgt):\\s(.*)", open("/proc/self/status").read())
                return [int(mask, 16) & 0x7FFFFFFF for mask in masks]  # Others are glibc's.
            os.environ.pop("NVIDIA_TF32_OVERRIDE", None)
            before = handlers()
            import arenascope
            arenascope.replay("sample:digits", batches=1)
            print(handlers() == before, ctypes.CDLL(None).getenv(b"NVIDIA_TF32_OVERRIDE"))""")
        self.assertEqual(ended.stdout, "True 0\n", ended.stderr)
