"""Write constraints.txt: the installed version of all that qabot and its extras depend on."""

import sys
import tomllib
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).parent.parent


def applicable(lines: list[str], extras: set[str]) -> list[Requirement]:
    return [
        needed
        for needed in map(Requirement, lines)
        if not needed.marker or any(needed.marker.evaluate({"extra": e}) for e in {"", *extras})
    ]


def installed_versions(lines: list[str]) -> dict[str, str]:
    versions, seen = {}, set()
    waiting = applicable(lines, set())
    while waiting:
        needed = waiting.pop()
        name = canonicalize_name(needed.name)
        if needed in seen or name == "qabot":
            continue
        seen.add(needed)
        try:
            package = distribution(name)
        except PackageNotFoundError:
            sys.exit(f"{needed} is needed, but is not installed.")
        if not needed.specifier.contains(package.version, prereleases=True):
            sys.exit(f"{needed} is needed, but {package.version} is installed.")
        # The public version leaves out "+cpu", so that the pin suits every build of torch.
        versions[name] = Version(package.version).public
        waiting += applicable(package.requires or [], needed.extras)
    return versions


if __name__ == "__main__":
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    pins = sorted(installed_versions(project["dependencies"] + extras).items())
    (ROOT / "constraints.txt").write_text(
        "# The versions that qabot is tested with. Written by `make constraints`.\n"
        + "".join(f"{name}=={version}\n" for name, version in pins)
    )
