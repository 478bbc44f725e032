"""Writes the networks as ONNX files whose inner layers calculate in bytes, at twice the speed."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quant_pre_process, quantize_static
from torch import Tensor, nn

from web.training import lessons
from web.training.course import SUBJECTS, samples
from web.training.dice import Floats
from web.training.networks import Finder, Reader, ShippedFinder, ShippedReader

# The light is evened out, and the answers are given, in floats.
_INNER = re.compile(r"/(fine|coarse|head\.0|tips\.0|layers\.[0-7])(_\d+)?/|BnFusion")


class _Calibration:
    """Pictures that show the range of each layer's values."""

    def __init__(self, examples: Tensor) -> None:
        self._pictures: Iterator[Floats] = iter(examples.contiguous().numpy()[:, None])

    def get_next(self) -> dict[str, Floats] | None:
        return next(({"pixels": picture} for picture in self._pictures), None)


def _write(network: nn.Module, free: dict[int, str], answers: list[str], path: Path) -> None:
    examples = lessons.batch(samples(SUBJECTS[path.stem]))
    with tempfile.TemporaryDirectory() as folder:
        floats = Path(folder, path.name)
        torch.onnx.export(
            network.eval(),
            (examples[:1],),
            floats,
            input_names=["pixels"],
            output_names=answers,
            dynamic_axes={"pixels": free} | {name: {0: "rows"} for name in answers},
            opset_version=17,
            dynamo=False,
        )
        quant_pre_process(floats, floats, skip_symbolic_shape=True)
        inner = [node.name for node in onnx.load(floats).graph.node if _INNER.search(node.name)]
        quantize_static(
            floats,
            path,
            _Calibration(examples),
            nodes_to_quantize=inner,
            per_channel=True,
            # Seven bits to a weight compress better.
            reduce_range=True,
            activation_type=QuantType.QUInt8,
            weight_type=QuantType.QInt8,
        )


def export(finder: Finder, reader: Reader, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    sides = {2: "height", 3: "width"}
    _write(ShippedFinder(finder), sides, ["indices", "tips"], folder / "finder.onnx")
    answers = ["ranks", "suits", "right", "seen", "off"]
    _write(ShippedReader(reader), {0: "rows"}, answers, folder / "reader.onnx")
