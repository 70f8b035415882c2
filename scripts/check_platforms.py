"""Check that each package that uv would choose today has a wheel for every supported platform.

python scripts/check_platforms.py
"""

import subprocess
import sys
import tomllib

from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

SYSTEMS = {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}


def manylinux(machine: str) -> list[str]:
    versions = ["1", "2010", "2014", *(f"_2_{glibc}" for glibc in range(29))]
    return [f"manylinux{version}_{machine}" for version in versions]


PLATFORMS = [
    ("linux", "x86_64", manylinux("x86_64"), (11, 12, 13, 14)),
    ("linux", "aarch64", manylinux("aarch64"), (11, 12, 13, 14)),
    ("darwin", "arm64", list(tags.mac_platforms((14, 0), "arm64")), (11, 12, 13, 14)),
    ("darwin", "x86_64", list(tags.mac_platforms((13, 0), "x86_64")), (11, 12, 13)),
    ("win32", "AMD64", ["win_amd64"], (11, 12, 13, 14)),
    ("win32", "ARM64", ["win_arm64"], (14,)),
]
"""The system, the machine, the wheels that it takes, and the minor versions of Python."""


def lacking(packages: list[dict], system: str, machine: str, wheels: list[str], minor: int) -> list:
    version = (3, minor)
    usable = {
        *tags.cpython_tags(version, [f"cp3{minor}"], wheels),
        *tags.compatible_tags(version, f"cp3{minor}", wheels),
    }
    environment = {
        "sys_platform": system,
        "platform_system": SYSTEMS[system],
        "platform_machine": machine,
        "os_name": "nt" if system == "win32" else "posix",
        "python_version": f"3.{minor}",
        "python_full_version": f"3.{minor}.0",
    }

    def is_lacking(package: dict) -> bool:
        if "marker" in package and not Marker(package["marker"]).evaluate(environment):
            return False
        names = (w.get("name") or w["url"].rpartition("/")[2] for w in package.get("wheels", []))
        return not any(usable & parse_wheel_filename(name)[3] for name in names)

    return [f"{each['name']} {each['version']}" for each in packages if is_lacking(each)]


def main() -> None:
    export = ["uv", "export", "--quiet", "--upgrade", "--no-emit-project", "--format=pylock.toml"]
    packages = tomllib.loads(subprocess.check_output(export, text=True))["packages"]
    faults = [
        f"{system} {machine}, Python 3.{minor}, has no wheel of: {', '.join(names)}"
        for system, machine, wheels, minors in PLATFORMS
        for minor in minors
        if (names := lacking(packages, system, machine, wheels, minor))
    ]
    if faults:
        sys.exit("\n".join(faults))
    print("Every platform has its wheels.")


if __name__ == "__main__":
    main()
