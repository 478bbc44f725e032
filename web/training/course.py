"""The training, in rounds: draw new scenes, then teach both networks side by side."""

import pickle
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from web.training import lessons
from web.training.dice import Dice, Floats, Pixels
from web.training.lessons import Scene
from web.training.muon import Muon
from web.training.networks import Finder, Reader, ShippedFinder, ShippedReader
from web.training.onward import adopt
from web.training.scenes import lesson
from web.training.sources import WORK, sources

ROUNDS = 11
HALVES = (0, 1)
SCENES_A_HALF = 1000
ROUNDS_REMEMBERED = 3
# They halve the time where the processor has them, and are very slow elsewhere.
_HAS_SHORT_FLOATS = "avx512_bf16" in Path("/proc/cpuinfo").read_text(encoding="ascii")


@dataclass(frozen=True)
class Subject:
    network: Callable[[], nn.Module]
    example: Callable[[Dice, Scene], tuple[Pixels, Floats] | None]
    loss: Callable[[Tensor, Tensor], Tensor]
    batch: int
    steps_a_round: int

    def examples(
        self, dice: Dice, scenes: list[Scene], shares: list[int] | None, count: int
    ) -> list[tuple[Pixels, Floats]]:
        examples: list[tuple[Pixels, Floats]] = []
        while len(examples) < count:
            if example := self.example(dice, dice.choices(scenes, cum_weights=shares)[0]):
                examples.append(example)
        return examples


SUBJECTS = {
    "finder": Subject(Finder, lessons.finder_example, lessons.finder_loss, 24, 3200),
    "reader": Subject(Reader, lessons.reader_example, lessons.reader_loss, 128, 2000),
}


def _weights(name: str, round_: int) -> Path:
    return WORK / f"{name}-{round_}.pt"


def _scenes(round_: int, half: int) -> Path:
    return WORK / f"scenes-{round_}-{half}.pickle"


def after_round(name: str, round_: int) -> nn.Module:
    torch.manual_seed(0)
    network = SUBJECTS[name].network()
    if round_ or _weights(name, 0).exists():
        network.load_state_dict(torch.load(_weights(name, round_)))
    return network.to(memory_format=torch.channels_last)


def _draw(round_: int, half: int) -> None:
    finder = ShippedFinder(after_round("finder", round_ - 1)).eval()
    reader = ShippedReader(after_round("reader", round_ - 1)).eval()
    scenes = []
    for number in range(SCENES_A_HALF):
        drawn = lesson(Dice(f"scene {round_} {half} {number}"), sources("training"))
        scenes.append(lessons.reviewed(finder, reader, *drawn))
    _scenes(round_, half).write_bytes(pickle.dumps(scenes))


def _teach(round_: int, name: str) -> None:
    subject, dice, started = SUBJECTS[name], Dice(f"{name} {round_}"), time.monotonic()
    scenes: list[Scene] = []
    for earlier in range(max(0, round_ - ROUNDS_REMEMBERED) + 1, round_ + 1):
        for half in HALVES:
            scenes += pickle.loads(_scenes(earlier, half).read_bytes())
    # Scenes are weighted by their number of indices, or those in bare scenes would be overfitted.
    shares = np.cumsum(
        [len(scene.labels) + len(scene.false_finds) + 1 for scene in scenes]
    ).tolist()
    network = after_round(name, round_ - 1)
    # Muon is for inner layers, which have no bias of their own.
    layers = [one for one in network.modules() if isinstance(one, nn.Conv2d | nn.Linear)]
    inner = [layer.weight for layer in layers if layer.bias is None]
    rest = [weight for weight in network.parameters() if all(weight is not each for each in inner)]
    optimisers = {Muon(inner): 0.015, torch.optim.AdamW(rest, weight_decay=0): 0.003}
    losses = []
    for step in range(subject.steps_a_round):
        done = (round_ - 1 + step / subject.steps_a_round) / ROUNDS
        examples = subject.examples(dice, scenes, shares, subject.batch)
        with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_SHORT_FLOATS):
            answers = network(lessons.batch([pixels for pixels, _ in examples])).float()
        loss = subject.loss(answers, torch.from_numpy(np.stack([right for _, right in examples])))
        network.zero_grad()
        loss.backward()
        for optimiser, rate in optimisers.items():
            optimiser.param_groups[0]["lr"] = rate * min(1, (step + 1) / 30) * (1 - done)
            optimiser.step()
        losses.append(loss.item())
    torch.save(network.state_dict(), _weights(name, round_))
    seconds = time.monotonic() - started
    print(
        f"Round {round_} of {ROUNDS}: {name}'s loss {np.mean(losses[-300:]):.3f}, {seconds:.0f} s",
        flush=True,
    )


def samples(subject: Subject) -> list[Pixels]:
    """Pictures like those that a network learns from."""
    dice, none = Dice("samples"), np.empty((0, 4), np.float32)
    drawn = [lesson(dice, sources("training")) for _ in range(60)]
    scenes = [Scene(pixels, labels, none, tips, none) for pixels, labels, tips in drawn]
    return [pixels for pixels, _ in subject.examples(dice, scenes, None, 256)]


def start_from(folder: Path) -> None:
    """Make the shipped networks those before the first round."""
    for name, subject in SUBJECTS.items():
        network = after_round(name, 0)
        adopt(network, folder / f"{name}.onnx", lessons.batch(samples(subject)))
        torch.save(network.state_dict(), _weights(name, 0))


def _use_one_core() -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)


def train() -> None:
    """Train both networks, resuming after the last finished round."""
    sources("training")  # Renders the sheets once, before two processes want them.
    for round_ in range(1, ROUNDS + 1):
        if all(_weights(name, round_).exists() for name in SUBJECTS):
            continue
        with ProcessPoolExecutor(2, get_context("spawn"), _use_one_core) as pool:
            list(pool.map(_draw, [round_] * 2, HALVES))
            list(pool.map(_teach, [round_] * 2, SUBJECTS))
        for half in HALVES:
            _scenes(round_ + 1 - ROUNDS_REMEMBERED, half).unlink(missing_ok=True)
