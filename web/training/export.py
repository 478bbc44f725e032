"""Writes the networks as ONNX files, with a byte for each weight."""

import io
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import nn

from web.training.networks import (
    CROP_HEIGHT,
    CROP_WIDTH,
    Finder,
    Reader,
    ShippedFinder,
    ShippedReader,
)


def _shrink(graph: onnx.GraphProto) -> None:
    """Store large weights as bytes. The runtime turns them back into floats as it loads them."""
    for weight in [each for each in graph.initializer if np.prod(each.dims) > 5000]:
        values, name = numpy_helper.to_array(weight), weight.name
        step = np.abs(values).max(tuple(range(1, values.ndim)), keepdims=True) / 127 + 1e-12
        graph.initializer.remove(weight)
        graph.initializer.append(
            numpy_helper.from_array(np.int8((values / step).round()), f"{name}.bytes")
        )
        graph.initializer.append(numpy_helper.from_array(step, f"{name}.step"))
        graph.node.insert(0, helper.make_node("Mul", [f"{name}.steps", f"{name}.step"], [name]))
        graph.node.insert(
            0,
            helper.make_node(
                "Cast", [f"{name}.bytes"], [f"{name}.steps"], to=onnx.TensorProto.FLOAT
            ),
        )


def _write(
    network: nn.Module, size: tuple[int, int], free: dict[int, str], answers: list[str], path: Path
) -> None:
    file = io.BytesIO()
    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 3, *size),),
        file,
        input_names=["pixels"],
        output_names=answers,
        dynamic_axes={"pixels": free} | {name: {0: "rows"} for name in answers},
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load_from_string(file.getvalue())
    _shrink(model.graph)
    onnx.checker.check_model(model)
    onnx.save(model, path)


def export(finder: Finder, reader: Reader, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    _write(
        ShippedFinder(finder),
        (64, 64),
        {2: "height", 3: "width"},
        ["cells"],
        folder / "finder.onnx",
    )
    answers = ["ranks", "suits", "right", "seen", "off"]
    _write(
        ShippedReader(reader),
        (CROP_HEIGHT, CROP_WIDTH),
        {0: "rows"},
        answers,
        folder / "reader.onnx",
    )
