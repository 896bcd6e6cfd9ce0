"""The rules of installer/wheel. The wheel itself takes too long to build: see try-wheel.sh."""

import unittest
from pathlib import Path

from installer.wheel.elf import Needs
from installer.wheel.libraries import with_system_paths
from installer.wheel.notices import demands_gpl


class WheelTest(unittest.TestCase):
    def test_a_licence_passes_unless_it_leaves_only_the_gpl(self) -> None:
        for expression, expected in {
            "GPL-2.0-or-later": True,
            "AGPL-3.0-only": True,
            "MIT AND GPL-3.0-only": True,
            "GPL-2.0-only OR GPL-3.0-only": True,
            "LGPL-2.1-only or MPL-1.1": False,
            "GPL-2.0-or-later OR LGPL-3.0-or-later": False,
            "GPL-3.0-only WITH GCC-exception-3.1": False,
            "MIT AND HPND": False,
        }.items():
            self.assertEqual(demands_gpl(expression), expected, expression)

    def test_no_path_of_the_build_is_left_in_a_library(self) -> None:
        environment = Path("/home/someone/build/conda-forge")
        before = b"@/ssl/cacert.pem\0~/.icons:@/share/icons\0@/lib/ossl-modules\0code"
        before = before.replace(b"@", bytes(environment))
        after = with_system_paths(before, environment)
        self.assertEqual(len(after), len(before))
        self.assertEqual(
            [each for each in after.split(b"\0") if each],
            [
                b"/etc/ssl/certs/ca-certificates.crt",
                b"~/.icons:/usr/share/icons",
                b"/nonexistent/lib/ossl-modules",
                b"code",
            ],
        )

    def test_versions_are_compared_as_numbers(self) -> None:
        names = "GLIBC_2.3.4 GLIBC_2.28 GLIBC_2.34 GLIBC_ABI_DT_RELR GLIBCXX_3.4.30"
        newer = Needs([], set(names.split())).above("GLIBC", (2, 28))
        self.assertEqual(newer, ["GLIBC_2.34", "GLIBC_ABI_DT_RELR"])
