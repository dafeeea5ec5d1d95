"""Finding and reading the config file."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from qabot.errors import FileError, Place, Problem, QabotError
from qabot.settings import Settings
from qabot.source import absolute
from qabot.user_files import read_bytes, refusal
from qabot.yaml_slips import QUOTE_IT
from qabot.yaml_tree import Cut, Fields, Items, Node, line_of, read_yaml

Model = TypeVar("Model", bound=BaseModel)
Keys = tuple[str | int, ...]

_RASA_KEYS = {"recipe", "assistant_id", "pipeline", "policies", "importers"}
_TOP_KEY = re.compile(r"^\ufeff?(\w+) *:", re.MULTILINE)


def load_settings(config: str | Path | None = None) -> Settings:
    """The settings in the file that `find_config` finds, or the defaults."""
    file = find_config(config)
    if file is None:
        return Settings()
    return _anchored(_validate(Settings, _read(file), file, ()), file)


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
    keys = top_keys(file)
    return bool(keys & _RASA_KEYS) or (keys == {"language"} and is_rasa_project(file.parent))


def is_rasa_project(folder: Path) -> bool:
    return (folder / "domain.yml").exists() or (folder / "domain").is_dir()


def top_keys(file: Path) -> set[str]:
    """Found without parsing: a mistake in another program's file is no concern of ours."""
    return set(_TOP_KEY.findall(read_bytes(file).decode(errors="replace")))


def read_section(settings: Settings, name: str, model: type[Model]) -> Model:
    """Check a part of the config, such as `server` or `channels.slack`, against its model."""
    keys = tuple(name.split("."))
    values = getattr(settings, keys[0])
    for key in keys[1:]:
        values = values.get(key) or {}
    return _validate(model, values, settings.config_file, keys)


def _plain(node: Node, keys: Keys, cut: list[Keys]) -> Any:
    """Ordinary values, with None for a key left empty. Text cut short by `#` is noted in `cut`."""
    if isinstance(node, Fields):
        return {key: _plain(value, (*keys, key), cut) for key, value in node.items()}
    if isinstance(node, Items):
        return [_plain(item, (*keys, n), cut) for n, item in enumerate(node)]
    if isinstance(node, Cut) and not node.comment.lstrip().startswith("# "):
        cut.append(keys)
    return None if node in ("", "null", "~") else str(node)


def _read(file: Path) -> dict[str, Any]:
    tree = read_yaml(file) or Fields()
    if not isinstance(tree, Fields):
        fix = "If this is a bank, give it with --bank. If not, check the colons."
        raise refusal(file, "A config holds `setting: value` lines.", fix, 1)
    cut: list[Keys] = []
    values = _plain(tree, (), cut)
    if cut:
        cause = "YAML drops everything from the `#` on, as a comment."
        fix = f"{QUOTE_IT} If it is a note, put a space after the `#`."
        raise FileError(Problem(Place(str(file), line_of(tree, at)), cause, fix) for at in cut)
    return {key: value for key, value in values.items() if value is not None}


def _validate(model: type[Model], values: Any, file: Path | None, within: Keys) -> Model:
    try:
        return model.model_validate(values)
    except ValidationError as invalid:
        errors = invalid.errors()
    tree = read_yaml(file) if file and file.is_file() else ""
    problems: dict[object, Problem] = {}
    for error in errors:
        # pydantic reports a value once for each type it might have had, under that type's name.
        keys = error["loc"] if error["type"] == "missing" else _given(values, error["loc"])
        place = Place(str(file or ""), line_of(tree, (*within, *keys)))
        problems.setdefault(keys, Problem(place, *_explain(error, (*within, *keys), model)))
    raise FileError(sorted(problems.values(), key=lambda problem: problem.place.line))


def _given(values: Any, keys: Keys) -> Keys:
    """As much of the path as the values have."""
    for depth, key in enumerate(keys):
        try:
            values = values[key]
        except (LookupError, TypeError):
            return keys[:depth]
    return keys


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
