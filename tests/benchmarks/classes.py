"""Counts the corpus's ImageNet photos whose top class stays the same in bf16."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.engines import EngineError, call_cli
from tests.benchmarks.models import trained
from tests.benchmarks.paths import CORPUS

TRAINED_MODELS = (
    "resnet18.a1_in1k",
    "resnet50.a1_in1k",
    "mobilenetv3_large_100.ra_in1k",
    "efficientnet_b0.ra_in1k",
)


def top_classes(model: Path, precision: str) -> list[int]:
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder) / "rows.jsonl"
        options = ["--backend-option", f"precision={precision}", "--output", str(rows)]
        call_cli(["predict", str(model), str(CORPUS / "imagenet"), *options])
        return [json.loads(row)["top"][0]["index"] for row in rows.read_text().splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser("./dev bench classes", description=__doc__)
    parser.add_argument("models", nargs="*", default=TRAINED_MODELS, help="timm's names")
    for name in parser.parse_args().models:
        model = trained(f"timm/{name}")
        pairs = list(zip(top_classes(model, "bf16"), top_classes(model, "fp32"), strict=True))
        same = sum(rounded == exact for rounded, exact in pairs)
        print(f"{name:<32}{same} of {len(pairs)}  {same / len(pairs):.1%}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except EngineError as failure:
        sys.exit(str(failure))
