"""Records what transformers makes of the outputs of its DETR family.

Seeded logits and boxes become the constants of a tiny model, under the names that exporters give
them. As in a trained model, most queries find nothing.
"""

import json
from pathlib import Path
from types import SimpleNamespace

import onnx
import torch
import transformers

FOLDER = Path(__file__).parent / "transformers"
# Each processor, and whether the last of its logits stands for "no object".
PROCESSORS = {
    "detr": (transformers.DetrImageProcessor, True),
    "yolos": (transformers.YolosImageProcessor, True),
    "rtdetr": (transformers.RTDetrImageProcessor, False),  # D-FINE's too.
    "conditional_detr": (transformers.ConditionalDetrImageProcessor, False),
    "deformable_detr": (transformers.DeformableDetrImageProcessor, False),
}
QUERIES, OBJECTS, LOGITS = 40, 12, 5
HEIGHT, WIDTH = 167, 331


def seeded_outputs(seed: int, no_object: bool) -> dict[str, torch.Tensor]:
    torch.manual_seed(seed)
    logits = torch.randn(1, QUERIES, LOGITS) - 5
    if no_object:
        logits[..., -1] += 9
    logits[0, :OBJECTS] = 3 * torch.randn(OBJECTS, LOGITS)
    return {"logits": logits, "pred_boxes": torch.rand(1, QUERIES, 4)}


def save_model(outputs: dict[str, torch.Tensor], target: Path) -> None:
    def port(name: str, shape: list[int]) -> onnx.ValueInfoProto:
        return onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)

    nodes = [
        onnx.helper.make_node("Constant", [], [name], value=onnx.numpy_helper.from_array(t.numpy()))
        for name, t in outputs.items()
    ]
    ports = [port(name, list(tensor.shape)) for name, tensor in outputs.items()]
    graph = onnx.helper.make_graph(
        nodes, target.stem, [port("pixel_values", [1, 3, 64, 96])], ports
    )
    opsets = [onnx.helper.make_opsetid("", 17)]
    onnx.save(onnx.helper.make_model(graph, opset_imports=opsets, ir_version=9), target)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for seed, (name, (processor, no_object)) in enumerate(PROCESSORS.items()):
        outputs = seeded_outputs(seed, no_object)
        save_model(outputs, FOLDER / f"{name}.onnx")
        found = processor().post_process_object_detection(
            SimpleNamespace(**outputs), target_sizes=[(HEIGHT, WIDTH)]
        )[0]
        boxes = [
            {
                "index": int(found["labels"][row]),
                "score": float(found["scores"][row]),
                "xyxy": found["boxes"][row].double().numpy().round(3).tolist(),
            }
            for row in found["scores"].argsort(descending=True)
        ]
        (FOLDER / f"{name}.jsonl").write_text("".join(json.dumps(box) + "\n" for box in boxes))


if __name__ == "__main__":
    main()
