"""Prints the CPU time of a clean release build of a program that calls `validate_path`.

It builds the working tree with each set of features, and a commit with its default ones. Each time
includes the dependencies, and is the least of several builds.
"""

import argparse
import pathlib
import resource
import shutil
import subprocess
import tempfile

ROOT = pathlib.Path(__file__).resolve().parents[1]
PROGRAM = """
fn main() {
    let grid = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]];
    let summary = gridtour::validate_path(&grid, (0, 0), gridtour::Knight);
    assert_eq!(summary.map(|summary| summary.end()), Ok((1, 0)));
}
"""


def run(*command: str | pathlib.Path, inside: pathlib.Path = ROOT) -> None:
    subprocess.run(command, cwd=inside, check=True)


def seconds_used() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def build_time(library: pathlib.Path, options: list[str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        crate = pathlib.Path(folder, "caller")
        run("cargo", "new", "--quiet", "--vcs", "none", crate)
        shutil.copy(library / "Cargo.lock", crate)
        (crate / "src/main.rs").write_text(PROGRAM)
        run("cargo", "add", "--quiet", "gridtour", "--path", library, *options, inside=crate)
        run("cargo", "fetch", "--quiet", inside=crate)
        before = seconds_used()
        run("cargo", "run", "--quiet", "--release", "--target-dir", "target", inside=crate)
        return seconds_used() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default="4fee7a0", help="the commit to compare with")
    parser.add_argument("--builds", type=int, default=3)
    parser.add_argument(
        "features",
        nargs="*",
        default=["", "std", "std,text", "std,search", "default"],
        help="sets of features, each joined by commas",
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        old = pathlib.Path(folder)
        run("git", "archive", "--output", old / "tree.tar", arguments.against)
        run("tar", "-xf", "tree.tar", inside=old)
        jobs: dict[str, tuple[pathlib.Path, list[str]]] = {arguments.against: (old, [])}
        for features in arguments.features:
            chosen = ["--no-default-features", "--features", features]
            jobs[features or "none"] = (ROOT, [] if features == "default" else chosen)
        # The jobs take turns, so that a busy spell of the machine slows them alike.
        rounds = [[build_time(*job) for job in jobs.values()] for _ in range(arguments.builds)]
    times = [min(builds) for builds in zip(*rounds)]
    for name, time in zip(jobs, times):
        print(f"{name:12} {time:6.1f} s {time / times[0]:6.2f}")


if __name__ == "__main__":
    main()
