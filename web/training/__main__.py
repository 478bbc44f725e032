"""Make the camera's model again. A run that was stopped goes on after its last whole round."""

import argparse
import subprocess
import sys

from web.training.course import ROUNDS, after_round, train
from web.training.exam import draw_exam
from web.training.export import export
from web.training.sources import PACKAGES, WORK

EXAM_HANDS = 400


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py train", description=__doc__)
    parser.add_argument("--exam", action="store_true", help="only draw the hands to judge it by")
    only_exam = parser.parse_args().exam
    asking = ["sh", "-c", f"dpkg --status {PACKAGES}"]
    if subprocess.run(asking, capture_output=True, check=False).returncode:
        sys.exit(f"The scenes are drawn from Debian's packages:\nsudo apt-get install {PACKAGES}")
    if not only_exam:
        train()
        export(
            after_round("finder", ROUNDS), after_round("reader", ROUNDS), WORK.parent / "web/model"
        )
    draw_exam(WORK / "exam", EXAM_HANDS)


if __name__ == "__main__":
    main()
