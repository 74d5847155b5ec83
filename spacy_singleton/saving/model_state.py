"""All that decides a model's results, into and out of its saved form."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from spacy.util import registry
from thinc.api import Model

from ..core.errors import InputError
from ..lang.profile import portable
from ..layers.feature_weights import feature_names, rearranged
from ..layers.weights import get_weights, set_weights, unpack
from ..models.interface import Setup, config_of, setup_of
from ..models.transformer.encoder import transformers_of
from ..text.limits import Limits
from .saved import Saved, find_pretrained


def save_model(model: Model, component: str) -> Saved:
    setup = setup_of(model)
    cfg: dict[str, Any] = {
        "component": component,
        "model": config_of(model),
        "limits": asdict(setup.limits),
        "features": feature_names(model),
        "profile": portable(setup.profile_spec),
        "languages": {name: portable(own) for name, own in setup.languages.items()},
    }
    for transformer in transformers_of(model):
        source = transformer.source
        cfg["encoder"] = {"name": source.name, "revision": source.revision}
    if model.has_ref("finder"):
        cfg["finder_trained"] = model.get_ref("finder").attrs["trained"]
    return Saved(cfg, get_weights(model))


def build_model(saved: Saved) -> Model:
    config = saved.cfg["model"]
    if config is None:
        raise InputError(
            f"{saved.place} was built on a tok2vec, whose settings only its pipeline has. "
            "Load the whole pipeline with spacy.load."
        )
    try:
        return registry.resolve({"model": config})["model"]
    except InputError:
        raise
    except (ValueError, TypeError, KeyError, LookupError) as error:
        cause = " ".join(str(error).split()).partition(" If you're using")[0][:200]
        raise InputError(
            f"{saved.place} has a model that cannot be built ({cause}). If it comes from a later "
            "release, upgrade spacy-singleton. Otherwise copy or save it again."
        ) from None


def restore_model(model: Model, saved: Saved, name: str) -> None:
    """The saved profile and limits overrule the config's, as the weights were trained with them."""
    cfg = saved.cfg
    # A component that was saved before it was initialized has no weights at all.
    missing = set_weights(model, saved.weights) if saved.has_weights else []
    missing += [k for k, names in feature_names(model).items() if cfg["features"].get(k) != names]
    if missing:
        raise InputError(
            f"The saved weights of '{name}' do not fit its layers {', '.join(missing)}. "
            "Use the `model` settings that it was trained with."
        )
    limits, tasks = Limits.from_dict(cfg["limits"]), setup_of(model).tasks
    model.attrs["setup"] = Setup(cfg["profile"], limits, tasks, cfg["languages"])
    _pin_encoder(model, cfg)
    if model.has_ref("finder"):
        model.get_ref("finder").attrs["trained"] = cfg.get("finder_trained", True)


def start_model_from(model: Model, saved: Saved) -> list[str]:
    """Take every layer that fits, and the weights of every shared feature. Name the others."""
    weights = rearranged(saved.weights, saved.cfg.get("features", {}), feature_names(model))
    _pin_encoder(model, saved.cfg)
    if model.has_ref("finder") and not saved.cfg.get("finder_trained", True):
        model.get_ref("finder").attrs["trained"] = False
    return set_weights(model, weights)


def start_detector_from(model: Model, name: str, component: str) -> None:
    """From a saved or shipped detector, or from an .npz file of some layers."""
    if Path(name).is_file():
        saved = Saved({}, unpack(Path(name).read_bytes()))
    else:
        saved = Saved.from_disk(find_pretrained(name, component), component)
    if "vectors" in start_model_from(model, saved) and "vectors.keys" in saved.weights:
        width = saved.weights["vectors.vectors"].shape[1]
        raise InputError(f"{name} has vectors {width} wide. Set vector_width to that.")


def _pin_encoder(model: Model, cfg: dict[str, Any]) -> None:
    encoder = cfg.get("encoder", {})
    for transformer in transformers_of(model):
        source = transformer.source
        if source.name == encoder.get("name") and source.revision is None:
            transformer.source = replace(source, revision=encoder["revision"])
