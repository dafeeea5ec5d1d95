"""Finding and reading the config file."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError

from qabot.errors import FileError, Place, Problem, QabotError
from qabot.settings import Settings
from qabot.source import absolute

Model = TypeVar("Model", bound=BaseModel)
Keys = tuple[str | int, ...]

_RASA_KEY = re.compile(rb"^(recipe|assistant_id|pipeline|policies)\s*:", re.MULTILINE)


def load_settings(config: str | Path | None = None) -> Settings:
    """The settings in the file that `find_config` finds, or the defaults."""
    file = find_config(config)
    if file is None:
        return Settings()
    values, _ = _read(file)
    said = {key: value for key, value in values.items() if value is not None}
    return _anchored(_validate(Settings, said, file, ()), file)


def find_config(config: str | Path | None = None) -> Path | None:
    """The file given, else QABOT_CONFIG, else ./qabot.yml, else ./config.yml unless Rasa's."""
    given = config or os.environ.get("QABOT_CONFIG")
    if not given:
        here = (absolute(name) for name in ("qabot.yml", "config.yml"))
        return next((file for file in here if file.is_file() and not is_rasa_config(file)), None)
    file = absolute(given)
    if not file.is_file():
        raise QabotError(f"There is no config file at {file}. Check --config and QABOT_CONFIG.")
    if is_rasa_config(file):
        raise QabotError(f"{file} is Rasa's config. Keep qabot's settings in qabot.yml beside it.")
    return file


def is_rasa_config(file: Path) -> bool:
    return _RASA_KEY.search(file.read_bytes()) is not None


def read_section(settings: Settings, name: str, model: type[Model]) -> Model:
    """Check a part of the config, such as `server` or `channels.slack`, against its model."""
    keys = tuple(name.split("."))
    values = getattr(settings, keys[0])
    for key in keys[1:]:
        values = values.get(key) or {}
    return _validate(model, values, settings.config_file, keys)


def _read(file: Path) -> tuple[dict[str, Any], dict[Keys, int]]:
    """The file's values, each scalar as the text typed, and the line of each."""
    lines: dict[Keys, int] = {}

    def plain(node: Any, keys: Keys) -> Any:
        if isinstance(node, yaml.MappingNode):
            lines.update({(*keys, k.value): k.start_mark.line + 1 for k, _ in node.value})
            return {k.value: plain(v, (*keys, k.value)) for k, v in node.value}
        if isinstance(node, yaml.SequenceNode):
            return [plain(v, (*keys, n)) for n, v in enumerate(node.value)]
        return None if node.value in ("", "null", "~") else node.value

    try:
        root = yaml.compose(file.read_bytes(), yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise FileError([Problem(Place(str(file)), str(error))]) from None
    return plain(root, ()) if root else {}, lines


def _validate(model: type[Model], values: Any, file: Path | None, within: Keys) -> Model:
    try:
        return model.model_validate(values)
    except ValidationError as invalid:
        errors = invalid.errors()
    lines = _read(file)[1] if file and file.is_file() else {}
    problems: dict[Keys, Problem] = {}
    for error in errors:
        keys = (*within, *error["loc"])
        written = keys
        while lines and written and written not in lines:
            written = written[:-1]
        # pydantic reports a value once for each type it might have had, under that type's name.
        keys = keys if error["type"] == "missing" else written or keys
        place = Place(str(file or ""), lines.get(written, 0))
        problems.setdefault(keys, Problem(place, *_explain(error, keys, model)))
    raise FileError(sorted(problems.values(), key=lambda problem: problem.place.line))


def _explain(error: Mapping[str, Any], keys: Keys, model: type[BaseModel]) -> tuple[str, str]:
    """The cause and the fix. The value is never quoted, as it may be a secret."""
    name = ".".join(key for key in keys if isinstance(key, str))
    if error["type"] == "extra_forbidden":
        known = _keys_at(model, error["loc"][:-1])
        likely = get_close_matches(str(keys[-1]), known, n=1)
        fix = f"Did you mean `{likely[0]}`?" if likely else f"It takes: {', '.join(known)}."
        return f"The config has no setting `{name}`.", fix if known else "Remove it."
    if error["type"] == "missing":
        return f"`{name}` is missing.", "Add it to the config."
    if error["type"] in ("dict_type", "model_type"):
        return f"`{name}` should hold `key: value` lines.", "Indent them below it."
    if error["type"] in ("tuple_type", "list_type"):
        return f"`{name}` should be a list.", "Write it as [first, second]."
    said = error["msg"].removeprefix("Value error, ").partition(", unable to")[0].rstrip(".")
    if said.startswith("Input "):
        return f"`{name}` {said.removeprefix('Input ')}.", ""
    return f"`{name}`: {said}.", ""


def _keys_at(model: type[BaseModel], keys: Keys) -> list[str]:
    for key in keys:
        if field := model.model_fields.get(str(key)):
            for kind in (field.annotation, *get_args(field.annotation)):
                if isinstance(kind, type) and issubclass(kind, BaseModel):
                    model = kind
    return [name for name, field in model.model_fields.items() if not field.exclude]


def _anchored(settings: Settings, file: Path) -> Settings:
    """Paths in a config mean the same wherever qabot is run from."""
    folder = file.parent

    def if_local(name: str) -> str:
        path = absolute(name, folder)
        return str(path) if name.startswith((".", "~")) or path.exists() else name

    update: dict[str, Any] = {
        "config_file": file,
        "banks": {name: absolute(path, folder) for name, path in settings.banks.items()},
        "encoder": settings.encoder and if_local(settings.encoder),
    }
    if settings.bank and settings.bank not in settings.banks:
        update["bank"] = if_local(settings.bank)
    if from_environment := os.environ.get("QABOT_HOME"):
        update["home"] = absolute(from_environment)
    else:
        home = settings.home if "home" in settings.model_fields_set else ".qabot"
        update["home"] = absolute(home, folder)
    return settings.model_copy(update=update)
