"""Installs conda-forge's packages, with their dependencies: PREFIX SPEC...."""

import asyncio
import sys
from pathlib import Path

import rattler
from rattler import BuildString, GenericVirtualPackage, PackageName, Version


async def install(prefix: Path, specs: list[str]) -> None:
    # Whatever this machine has, every package must run with the oldest glibc that we support.
    system = [
        GenericVirtualPackage(PackageName(name), Version(version), BuildString("0"))
        for name, version in (("__glibc", "2.28"), ("__linux", "4.18"), ("__unix", "0"))
    ]
    records = await rattler.solve(["conda-forge"], specs, virtual_packages=system)
    await rattler.install(records, prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(Path(sys.argv[1]), sys.argv[2:]))
