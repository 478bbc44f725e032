#!/usr/bin/env python3
"""Build, serve and check Rommé. Needs Python 3.11+ and Node 20+, and installs the rest."""

import argparse
import sys
from pathlib import Path

# To get this far, the whole file must parse on Python 3.9, which is what Apple ships.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Rommé needs Python 3.11 or newer.")

from romme_core.server import DEFAULT_PORT, CannotServeError, serve
from web.build import checks, tools

SCRIPTS = {
    "bench": "tests.benchmarks",
    "photos": "tests.photos",
    "screenshots": "tests.screenshots",
}


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=tools.ROOT / "dist", help="default: dist/")
    commands = parser.add_subparsers(dest="command", title="commands (with none, build the site)")
    serving = commands.add_parser("serve", help="build the site and serve it on loopback")
    serving.add_argument("--port", type=int, default=DEFAULT_PORT)
    commands.add_parser(
        "test", help="run the lint and the tests; given arguments, such as --slow, only pytest"
    )
    commands.add_parser("check", help="run only the lint and the page's own tests")
    commands.add_parser("lint", help="run only the linters and type checkers")
    commands.add_parser("format", help="format the code and apply safe fixes")
    commands.add_parser("bench", add_help=False, help="measure against a stock PyScript page")
    commands.add_parser("screenshots", help="retake the README's and the manifest's pictures")
    commands.add_parser(
        "photos", add_help=False, help="count the cards in pictures, as the app does"
    )
    commands.add_parser("train", add_help=False, help="make the camera's model again")
    arguments, rest = parser.parse_known_args()
    if rest and arguments.command not in ("test", "bench", "format", "photos", "train"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return arguments, rest


def main() -> None:
    arguments, rest = parse_arguments()
    command = arguments.command
    if command == "lint":
        checks.lint()
    elif command == "check":
        checks.check()
    elif command == "test":
        checks.test(rest)
    elif command == "format":
        checks.reformat(rest)
    elif command == "train":
        tools.train(rest)
    elif command in SCRIPTS:
        checks.drive(SCRIPTS[command], rest)
    elif command in (None, "serve"):
        tools.build_site(arguments.out)
    if command == "serve":
        serve(arguments.out, arguments.port)


if __name__ == "__main__":
    try:
        main()
    except (tools.BuildError, CannotServeError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
