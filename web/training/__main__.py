"""Make the camera's model again. A run that was stopped goes on after its last whole round."""

import argparse
import subprocess
import sys

from web.training.course import ROUNDS, after_round, start_from, train
from web.training.exam import draw_exam
from web.training.export import export
from web.training.sources import PACKAGES, WORK

MODEL = WORK.parent / "web/model"


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py train", description=__doc__)
    parser.add_argument("--exam", action="store_true", help="only draw the hands to judge it by")
    parser.add_argument("--onward", action="store_true", help="start from the shipped model")
    wanted = parser.parse_args()
    asking = ["sh", "-c", f"dpkg --status {PACKAGES}"]
    if subprocess.run(asking, capture_output=True, check=False).returncode:
        sys.exit(f"The scenes are drawn from Debian's packages:\nsudo apt-get install {PACKAGES}")
    if wanted.onward and not any(WORK.glob("*.pt")):
        start_from(MODEL)
    if not wanted.exam:
        train()
        export(after_round("finder", ROUNDS), after_round("reader", ROUNDS), MODEL)
    draw_exam(WORK / "exam")


if __name__ == "__main__":
    main()
