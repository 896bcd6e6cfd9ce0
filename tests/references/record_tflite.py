"""Records LiteRT's outputs for small TFLite models, and writes some that test the reader."""

import io
import zipfile
from pathlib import Path
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType

from tests.references.tflite_builder import Like, Subgraph, new_model
from tests.references.tflite_cases import CASES

FOLDER = Path(__file__).with_name("tflite")
OTHER_KERNELS = {
    "mediapipe": OpResolverType.AUTO,  # Only XNNPACK has its operator.
    # The reference kernel of local response normalisation drops its window's last channel.
    "layers": OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
}


def record(name: str, g: Subgraph) -> None:
    kernels = OTHER_KERNELS.get(name, OpResolverType.BUILTIN_REF)
    interpreter = Interpreter(model_content=g.file(), experimental_op_resolver_type=kernels)
    interpreter.allocate_tensors()
    for port in interpreter.get_input_details():
        interpreter.set_tensor(port["index"], g.feeds[port["name"]])
    interpreter.invoke()
    ports = interpreter.get_output_details()
    arrays: dict[str, Any] = {port["name"]: interpreter.get_tensor(port["index"]) for port in ports}
    for tensor in interpreter.get_tensor_details():
        if tensor["index"] < len(g.graph.tensors):
            g.graph.tensors[tensor["index"]].shape = tensor["shape"].tolist()
    (FOLDER / f"{name}.tflite").write_bytes(g.file())
    np.savez_compressed(FOLDER / f"{name}.npz", allow_pickle=False, **g.feeds, **arrays)


def with_signatures() -> bytes:
    g = new_model()
    g.model.signatureDefs = []
    for key, op, graph in (("encode", "EXP", g), ("decode", "LOG", g.another())):
        x = graph.input(np.zeros(3, "float32"))
        graph.graph.tensors[x].shapeSignature = [-1]
        y = graph.check(op, [x])
        ports = [schema.TensorMapT("x", x)], [schema.TensorMapT("y", y)]
        g.model.signatureDefs.append(schema.SignatureDefT(*ports, key, graph.index))
    return g.file()


def compiled_for_an_accelerator() -> bytes:
    g = new_model()
    y = g.check("edgetpu-custom-op", [g.input(np.zeros([1, 4], "uint8"))], custom=b"\1\2\3")
    g.graph.tensors[y].shape = [1, 7]
    return g.file()


def containing_itself() -> bytes:
    g = new_model()
    g.check("IF", [g.input(np.array([True]))], "If")
    return g.file()


def description() -> bytes:
    """LiteRT's package lacks the schema of metadata, so the fields go by their numbers."""
    builder = flatbuffers.Builder()

    def table(offsets: dict[int, int], numbers: dict[int, int] | None = None) -> int:
        builder.StartObject(8)
        for slot, offset in offsets.items():
            builder.PrependUOffsetTRelativeSlot(slot, offset, 0)
        for slot, number in (numbers or {}).items():
            builder.PrependUint8Slot(slot, number, 0)
        return int(builder.EndObject())

    def list_of(offset: int) -> int:
        builder.StartVector(4, 1, 4)
        builder.PrependUOffsetTRelative(offset)
        return int(builder.EndVector())

    mean, deviation = (builder.CreateNumpyVector(np.array([x], "float32")) for x in (100, 50))
    image = table({4: list_of(table({1: table({0: mean, 1: deviation})}, {0: 1}))})
    scores = table({6: list_of(table({0: builder.CreateString("names.txt")}, {2: 2}))})
    subgraph = table({2: list_of(image), 3: list_of(scores)})
    builder.Finish(table({0: builder.CreateString("Colours"), 3: list_of(subgraph)}), b"M001")
    return bytes(builder.Output())


def described_classifier() -> bytes:
    """Gives the mean of each colour, in int8."""
    g = new_model()
    x = g.input(np.zeros([1, 4, 4, 3], "int8"), (1 / 32, -20))
    g.check("MEAN", [x, g.constant([1, 2])], "Reducer", Like("int8", (1 / 16, 10)))
    g.model.metadata = [schema.MetadataT("TFLITE_METADATA", g.buffer(description()))]
    file = io.BytesIO(g.file())
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr(zipfile.ZipInfo("names.txt"), "\ufeffred\r\ngrün\r\nblue\r\n")
    return file.getvalue()


def main() -> None:
    (FOLDER / "reader").mkdir(parents=True, exist_ok=True)
    for name, build in CASES.items():
        g = new_model()
        build(g)
        record(name, g)
    others = with_signatures, compiled_for_an_accelerator, containing_itself, described_classifier
    for write in others:
        (FOLDER / "reader" / f"{write.__name__}.tflite").write_bytes(write())


if __name__ == "__main__":
    main()
