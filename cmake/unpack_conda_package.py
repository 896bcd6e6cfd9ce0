"""Unpacks one linux-64 package of conda-forge, without its dependencies: SPEC PREFIX CACHE."""

import asyncio
import sys
from pathlib import Path

import rattler


async def unpack(spec: str, prefix: Path, cache: Path) -> None:
    gateway = rattler.Gateway(cache_dir=cache / "index")
    found = await gateway.query(["conda-forge"], ["linux-64"], [spec], recursive=False)
    records = [record for channel in found for record in channel]
    if not records:
        sys.exit(f"conda-forge has no {spec}")
    newest = max(records, key=lambda record: record.build_number)
    await rattler.install([newest], prefix, cache_dir=cache / "packages", show_progress=False)


if __name__ == "__main__":
    asyncio.run(unpack(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
