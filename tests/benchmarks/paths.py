"""Where things are."""

import os
from pathlib import Path

ROOT = Path(__file__).parents[2]
CLI = ROOT / "build" / "bin" / "arenascope-cli"
MODEL_CACHE = ROOT / "build" / "models"
CORPUS = Path(os.environ.get("ARENASCOPE_CORPUS", ROOT.parent / "shared" / "corpus"))
