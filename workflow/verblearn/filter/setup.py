"""The models' names, and checks on their settings. The Snakefile imports this, so keep it light."""

from pathlib import Path
from typing import Any

from verblearn.settings import config_error

MODELS = sorted(path.stem for path in (Path(__file__).parent / "models").glob("[!_.]*.py"))
SAMPLERS = ("joint_gibbs", "joint_restart")  # these fan out as jobs over seeds
BASELINES = ("frequency_threshold", "binomial_test")
LEAST_DRAWS = 8


def check_sampler(model: str, settings: dict[str, Any]) -> None:
    plan = settings[model]
    if (plan["iterations"] - plan["burn_in"]) // plan["thinning"] < LEAST_DRAWS:
        raise config_error(
            f"filter.{model}.iterations",
            f"after burn_in and thinning, fewer than {LEAST_DRAWS} draws would be left.",
        )


def check_settings(settings: dict[str, Any]) -> None:
    for model in settings["models"]:
        if model not in MODELS:
            raise config_error("filter.models", f"'{model}' is not one of {', '.join(MODELS)}.")
    if "joint_exact" not in settings["models"]:
        raise config_error("filter.models", "joint_exact must stay: the analyses are built on it.")
    for model in SAMPLERS:
        check_sampler(model, settings)
