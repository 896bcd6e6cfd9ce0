"""Lists the packages that the wheel has files of, with their notices, and refuses the GPL."""

import json
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

COMPILED_IN = ("cli11", "cpp-expected", "flatbuffers", "nlohmann_json", "utfcpp")
# Where, in the cache of packages, are the notices of those that have none in the usual places.
ELSEWHERE = {
    "libfreetype6": "freetype-{version}-*/info/licenses",
    "utfcpp": "utfcpp-*/include/utf8.h",
}
HEADING = """\
The wheel and the portable tarball have files or code of these packages. Each has its notices in the
folder of its name. Where there is a choice of licences, we take one that is not the GPL.

The libraries are conda-forge's builds, whose recipes name their sources and patches. We strip them,
rename them and the C++ runtime's symbols, and replace the paths of the build. They remain shared
libraries, in lib/arenascope, and you may replace them.

Portions of this software are copyright of The FreeType Project. It is based in part on the work of
the Independent JPEG Group. OpenCV has Intel's IPP inside, under the terms in its folder.

"""


@dataclass(frozen=True, order=True)
class Package:
    name: str
    version: str
    licence: str
    notices: list[Path]  # Files and folders.


def demands_gpl(expression: str) -> bool:
    """Whether an SPDX expression leaves no choice but the GPL or the AGPL."""
    term = re.compile(r"(?<![A-Z])A?GPL(?!.*WITH GCC-exception)")
    return any(
        all(term.search(choice) for choice in re.split(" OR ", part, flags=re.IGNORECASE))
        for part in expression.split(" AND ")
    )


def conda_packages(environment: Path, files: list[Path]) -> list[Package]:
    """Those that own the files, and those whose headers are compiled in."""
    unowned = {str(file.relative_to(environment)) for file in files}
    packages = []
    for listing in (environment / "conda-meta").glob("*.json"):
        record = json.loads(listing.read_text())
        if record["name"] in COMPILED_IN or not unowned.isdisjoint(record["files"]):
            unowned.difference_update(record["files"])
            version = f"{record['version']} {record['build']}"
            unpacked = Path(record["extracted_package_dir"])
            notices = [*unpacked.glob("info/licenses"), *unpacked.glob("share/licenses/*")]
            if pattern := ELSEWHERE.get(record["name"]):
                notices += unpacked.parent.glob(pattern.format_map(record))
            packages.append(Package(record["name"], version, record["license"], notices))
    if unowned:
        sys.exit(f"wheel: no package owns {', '.join(sorted(unowned))}")
    return packages


def write_notices(packages: list[Package], folder: Path) -> None:
    rows = []
    for package in sorted(packages):
        if demands_gpl(package.licence):
            sys.exit(f"wheel: {package.name} is under {package.licence}, so it cannot be bundled")
        if not package.notices:
            sys.exit(f"wheel: {package.name} has no notices to go with it")
        target = folder / package.name
        target.mkdir(parents=True)
        for each in package.notices:
            if each.is_dir():
                shutil.copytree(each, target, dirs_exist_ok=True)
            else:
                shutil.copy(each, target)
        rows.append(f"{package.name:22}{package.version:36}{package.licence}\n")
    for text in ("GPL-3", "LGPL-3"):  # Other notices refer to them.
        shutil.copy(Path("/usr/share/common-licenses", text), folder)
    (folder / "README.txt").write_text(HEADING + "".join(rows))
