"""Train one stage of the shipped models, with checkpoints that a stopped run goes on from."""

import gc
import json
import random
import re
from collections.abc import Callable, Iterator
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

import numpy as np
from spacy.training import Example
from spacy.training.initialize import init_nlp
from spacy.util import dot_to_dict, load_config, registry, resolve_dot_names
from thinc.api import Config, Model, Optimizer, fix_random_seed

from spacy_singleton.core.errors import InputError
from spacy_singleton.core.output import whole_file, whole_folder
from spacy_singleton.core.provenance import digest, read_record, write_record
from spacy_singleton.layers.weights import get_weights, pack, set_weights, unpack
from spacy_singleton.training.batches import endless_batches

from ..code_digest import SCRIPTS, code_digest, profile_digest
from . import stage_readers  # noqa: F401  (It registers them.)
from .parallel import Team

CACHE = "training/cache"
"""Where the workflows keep a transformer's states."""
_SORTED_GROUPS = 32
_OWN_CODE = ("distil/stage.py", "distil/stage_readers.py", "distil/parallel.py", "synthetic")
_SECTION = re.compile(r"^\[([\w.]+)\]", re.MULTILINE)
_MOMENTS = ("mom1", "mom2")


def load_stage(path: Path) -> Config:
    """A stage's file holds only what differs from the config or stage that `[stage] base` names."""
    own = Config().from_str(_with_parents(path.read_text(encoding="utf-8")), interpolate=False)
    if "base" not in own.get("stage", {}):
        raise InputError(f"{path} has no [stage] section that names its base config.")
    base_path = path.parent / own.pop("stage")["base"]
    is_stage = "stage" in _SECTION.findall(base_path.read_text(encoding="utf-8"))
    base = load_stage(base_path) if is_stage else load_config(base_path, interpolate=False)
    return base.merge(own)


def _with_parents(config: str) -> str:
    """spaCy wants [a] and [a.b] wherever there is an [a.b.c], and a stage may leave them out."""
    seen: set[str] = set()

    def headers(section: re.Match) -> str:
        lineage = accumulate(section[1].split("."), "{}.{}".format)
        missing = [name for name in lineage if name not in seen]
        seen.update(missing)
        return "".join(f"[{name}]\n" for name in missing[:-1]) + section[0]

    return _SECTION.sub(headers, config)


def train_stage(
    path: Path,
    output: Path,
    say: Callable[[str], None],
    changes: dict[str, Any] | None = None,
    processes: int = 1,
) -> None:
    """Leaves the trained pipeline in `output`, and checkpoints beside it.

    `changes` replace settings of the stage, each under its dotted name. A step takes as many
    batches as `accumulate_gradient` says, and the `processes` share them.
    """
    stage = load_stage(path).merge(dot_to_dict(changes or {}))
    recipe = _recipe(stage)
    if read_record(output) == recipe:
        say(f"{path.stem} is trained, and nothing has changed since.")
        return
    nlp = init_nlp(stage)
    config = nlp.config.interpolate()
    settings = registry.resolve(config["training"])
    train, dev = resolve_dot_names(config, [settings["train_corpus"], settings["dev_corpus"]])
    optimizer, last_step = settings["optimizer"], settings["max_steps"]
    pipe: Any = nlp.get_pipe(nlp.pipe_names[0])
    checkpoint = _Checkpoint(output.with_suffix(".checkpoint.npz"), pipe.model, optimizer, recipe)
    done = checkpoint.load()
    say(f"{path.stem}: {done} of {last_step} steps are done.")

    def report(step: int, losses: dict[str, float]) -> None:
        checkpoint.save(step)
        scores = nlp.evaluate(list(dev(nlp)))
        shown = {name: round(100 * scores[name], 1) for name in settings["score_weights"]}
        say(f"Step {step}: loss {sum(losses.values()):.0f}, dev {shown}")

    if done < last_step:
        _take_steps(pipe, list(train(nlp)), settings, done, processes, report)
    with whole_folder(output) as folder:
        nlp.to_disk(folder)
    write_record(output, recipe)


def _recipe(stage: Config) -> dict[str, Any]:
    """All that the weights depend on."""
    model = stage.interpolate()["components"]["singleton_detector"]["model"]
    inputs = {name: Path(value) for name, value in stage["paths"].items() if value}
    return {
        "config": stage.to_str(),
        "inputs": {name: digest(path) for name, path in inputs.items() if path.exists()},
        "profiles": profile_digest([model["profile"], *(model.get("languages") or [])]),
        "code": code_digest(*(SCRIPTS / name for name in _OWN_CODE)),
    }


def _take_steps(
    pipe: Any,
    examples: list[Example],
    settings: dict[str, Any],
    done: int,
    processes: int,
    report: Callable[[int, dict[str, float]], None],
) -> None:
    optimizer, last_step, seed = settings["optimizer"], settings["max_steps"], settings["seed"]
    per_step = settings["accumulate_gradient"]
    steps = _in_groups(endless_batches(examples, settings["batcher"], seed), per_step)
    team = Team(pipe.model, min(processes, per_step))

    def work(member: int) -> None:
        losses: dict[str, float] = {}
        for step, batches in enumerate(islice(steps, done, last_step), done + 1):
            for number in range(member, per_step, team.size):
                # So that a resumed run, or another process, draws what this one would have.
                fix_random_seed(seed + step * per_step + number)
                # Not `nlp.update`, which spends a sixth of the time on copies of the Docs.
                pipe.update(batches[number], drop=settings["dropout"], losses=losses)
            team.add_up_gradients(member)
            pipe.finish_update(optimizer)
            optimizer.step_schedules()
            if member == 0 and (step % settings["eval_frequency"] == 0 or step == last_step):
                report(step, losses)
                losses.clear()

    gc.freeze()  # Else the collector walks through all the examples again and again.
    try:
        team.run(work)
    finally:
        gc.unfreeze()


def _in_groups(batches: Iterator[list[Example]], size: int) -> Iterator[list[list[Example]]]:
    """Those of a group have about as many words, so that no process waits long for another."""
    if size == 1:
        yield from ([batch] for batch in batches)
    chance = random.Random(0)
    while some := list(islice(batches, size * _SORTED_GROUPS)):
        some.sort(key=lambda batch: sum(map(len, batch)))
        groups = [some[first : first + size] for first in range(0, len(some), size)]
        yield from chance.sample(groups, len(groups))


class _Checkpoint:
    """The weights and the optimizer's state. One made by another recipe is not used."""

    def __init__(self, path: Path, model: Model, optimizer: Optimizer, recipe: Any) -> None:
        self._path, self._model, self._optimizer = path, model, optimizer
        self._recipe = np.frombuffer(json.dumps(recipe).encode(), "uint8")
        nodes = enumerate(self._model.walk())
        self._keys = {
            f"{n}.{name}": (node.id, name) for n, node in nodes for name in node.param_names
        }

    def save(self, step: int) -> None:
        arrays = {**get_weights(self._model), "recipe": self._recipe, "step": np.array(step)}
        for name, key in self._keys.items():
            if key in self._optimizer.mom1:
                arrays[f"updates.{name}"] = np.array(self._optimizer.nr_update[key])
                for moment in _MOMENTS:
                    arrays[f"{moment}.{name}"] = getattr(self._optimizer, moment)[key]
        with whole_file(self._path) as stream:
            stream.write(pack(arrays))

    def load(self) -> int:
        """Gives the number of steps that are done."""
        arrays = unpack(self._path.read_bytes()) if self._path.exists() else {}
        if not np.array_equal(arrays.get("recipe", []), self._recipe):
            return 0
        set_weights(self._model, arrays)
        for name, key in self._keys.items():
            if f"updates.{name}" in arrays:
                self._optimizer.nr_update[key] = int(arrays[f"updates.{name}"])
                for moment in _MOMENTS:
                    getattr(self._optimizer, moment)[key] = arrays[f"{moment}.{name}"]
        for _ in range(int(arrays["step"])):
            self._optimizer.step_schedules()
        return int(arrays["step"])
