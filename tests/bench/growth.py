#!/usr/bin/env python3
"""Runs every command on projects of a usual size and of ten times that, on one thread.

Prints processor time and peak memory at both sizes. A cost that grows with the input has a ratio of about 10 or less.
"""

import argparse
import os
import re
import resource
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from shapes import SHAPES, Shape

BIN = Path(__file__).resolve().parents[2] / "build" / "bin"
COMMANDS = {
    **{name: f"report old --format {name}" for name in ("text", "json", "csv", "markdown", "html")},
    "explain": "explain old ALamp::P0",
    "explain-type": "explain old ALamp",
    "check": "check old",
    "check-json": "check old --format json",
    "check-sarif": "check old --format sarif",
    "diff": "diff old changed",
    "diff-renames": "diff old renamed",
    "fix": "fix old ALamp::P0 sequencer",
    "uses": "uses old",
    "uses-one": "uses old ALamp::P0",
    "rename": "uses old ALamp::P0 --rename Glow",
    "apply-all": "apply-all old",
    "follow": "follow old",
}
# What only the window does, and propscope-workspace-bench does without it.
OF_THE_WINDOW = ("apply-all", "follow")
# What each side of a diff makes of the headers.
SIDES: dict[str, Callable[[str], str]] = {
    "old": lambda text: text,
    "changed": lambda text: text.replace("(EditAnywhere", "(Transient, VisibleAnywhere"),
    "renamed": lambda text: re.sub(r"\bP(\d+)", r"Q\1", text),
}
MOST_MEMORY = 4 << 30


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    finished: bool


def write_projects(folder: Path, shape: Shape, count: int, generator: Path) -> None:
    files = shape.files(count) | {
        "G.uproject": '{"EngineAssociation": "5.6", "Modules": [{"Name": "G"}]}',
        "Source/G/G.Build.cs": "",
    }
    for side, edit in SIDES.items():
        for name, text in files.items():
            path = folder / side / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(edit(text) if path.suffix == ".h" else text, encoding=shape.encoding)
        if shape.has_assets:
            subprocess.run([generator, folder / side / "Content", shape.name, str(count)], check=True)


def measure(program: Path, command: str, folder: Path, most_seconds: int) -> Cost:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (most_seconds, most_seconds))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))

    # A child of Python would start with Python's own peak, so GNU time stands between them.
    peak = folder / "peak"
    with subprocess.Popen(["/usr/bin/time", "-qf%M", "-o", peak, program, *command.split(), "--jobs", "1"],
                          cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                          preexec_fn=limit) as process:
        _, status, usage = os.wait4(process.pid, 0)
    finished = os.waitstatus_to_exitcode(status) in (0, 1)
    return Cost(usage.ru_utime + usage.ru_stime, int(peak.read_text()) / 1024, finished)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=", ".join(shape.name for shape in SHAPES))
    parser.add_argument("--commands", nargs="+", choices=COMMANDS, default=list(COMMANDS))
    parser.add_argument("--cli", type=Path, default=BIN / "propscope-cli")
    parser.add_argument("--generator", type=Path, default=BIN / "propscope-generate-assets")
    parser.add_argument("--seconds", type=int, default=10, help="stop a command after this much processor time")
    parser.add_argument("--scale", type=int, default=1, help="multiply both sizes by this")
    parser.add_argument("--keep", type=Path, help="write the projects here, and leave them")
    options = parser.parse_args()
    if unknown := set(options.shapes) - {shape.name for shape in SHAPES}:
        parser.error(f"no such shape: {', '.join(sorted(unknown))}")

    for shape in (shape for shape in SHAPES if shape.name in options.shapes or not options.shapes):
        with tempfile.TemporaryDirectory() as scratch:
            counts = (options.scale * shape.usual, 10 * options.scale * shape.usual)
            folders = [(options.keep or Path(scratch)).resolve() / f"{shape.name}-{count}" for count in counts]
            for folder, count in zip(folders, counts, strict=True):
                write_projects(folder, shape, count, options.generator)
            for name in options.commands:
                program = BIN / "propscope-workspace-bench" if name in OF_THE_WINDOW else options.cli.resolve()
                small, large = (measure(program, COMMANDS[name], folder, options.seconds) for folder in folders)
                print(f"{shape.name:16}{counts[0]:6} {name:13}"
                      f"{small.seconds:7.3f}{large.seconds:7.3f} s {large.seconds / small.seconds:5.1f}x"
                      f"{small.megabytes:6.0f}{large.megabytes:6.0f} MB {large.megabytes / small.megabytes:5.1f}x"
                      f"{'' if small.finished and large.finished else '  FAILED'}", flush=True)


if __name__ == "__main__":
    main()
