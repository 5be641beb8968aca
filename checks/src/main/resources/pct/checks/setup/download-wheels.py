"""Downloads the wheels that a project's requirements name, and runs none of its code.

Usage: download-wheels.py FOLDER [-r FILE]...
Only plain names count, because pip builds a path or a URL whatever it is told.
"""

import os
import re
import subprocess
import sys

INDEX = re.compile(r"(?:(?:-i|--index-url|--extra-index-url|--trusted-host|-f|--find-links)[ =]+\S+|--no-index)$")
NESTED = re.compile(r"(?:-r|--requirement)[ =]*(\S+)$")

names = ["setuptools", "wheel"] if os.path.exists("setup.py") else []
options = []
seen = set()


def read_requirements(file):
    if os.path.realpath(file) in seen or not os.path.isfile(file):
        return
    seen.add(os.path.realpath(file))
    with open(file, encoding="utf-8-sig", errors="replace") as lines:
        for line in lines:
            line = re.sub(r"(^|\s)(#|--hash|\\).*", "", line).strip()
            if INDEX.match(line):
                options.append(line)
            elif NESTED.match(line):
                read_requirements(os.path.join(os.path.dirname(file), NESTED.match(line)[1]))
            else:
                names.append(line)


def read_project():
    try:
        import tomllib
    except ImportError:
        from pip._vendor import tomli as tomllib
    with open("pyproject.toml", "rb") as file:
        settings = tomllib.load(file)
    project = settings.get("project", {})
    names.extend(settings.get("build-system", {}).get("requires", []) + project.get("dependencies", []))
    for extra in "test", "tests", "testing", "dev":
        names.extend(project.get("optional-dependencies", {}).get(extra, []))


def download(wanted):
    """The list goes in as a file, so that pip fills in variables, and no login shows among its arguments."""
    pip = [sys.executable, "-I", "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
    text = "\n".join(options + wanted)
    return subprocess.run(pip + ["--dest", sys.argv[1], "-r", "/dev/stdin"], input=text, text=True).returncode == 0


for requirements in sys.argv[3::2]:
    read_requirements(requirements)
if os.path.exists("pyproject.toml"):
    read_project()
plain = [name for name in names if re.fullmatch(r"\w[^/@\n]*", name) and not os.path.exists(re.split(r"[\[; ]", name)[0])]
# One package that has no wheel must not keep the others from arriving.
if plain and not download(plain):
    for name in plain:
        download([name])
