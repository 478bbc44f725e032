"""Count the cards in pictures on the built page's camera screen, and print a JSON line for each."""

import argparse
import contextlib
import json
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.drawn_hands import without_camera
from tests.browser.harness import PHONE, TIMEOUT, build_site, launch_options
from tests.browser.host import Host
from tests.browser.scorer import button, match_data, pick, seed_script, tap


@contextlib.contextmanager
def camera_screen():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = Host(build_site(Path(folder)))
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(**PHONE, service_workers="block")
        page.add_init_script(seed_script(match_data()) + without_camera())
        page.goto(host.url)
        tap(page, "Anna", "Camera")
        expect(button(page, "Choose a photo")).to_be_visible(timeout=4 * TIMEOUT)
        yield page
        browser.close()
        host.stop()


def count(page, photo):
    """The ranks that the screen shows, and whether it marks no doubt."""
    if not photo.is_file():
        raise ValueError("There is no such file.")
    pick(page, "Choose a photo", photo)
    refusal = page.get_by_role("alert").filter(has_text="not a picture")
    expect(button(page, "Add a card").or_(refusal)).to_be_visible(timeout=4 * TIMEOUT)
    if refusal.count():
        reason = refusal.inner_text()
        tap(page, "Try again")
        raise ValueError(reason)
    cards = page.locator("[data-card]").evaluate_all("(all) => all.map((one) => one.dataset.card)")
    is_sure = bool(cards) and not page.locator(".doubtful, .guidance.marked").count()
    tap(page, "Read again")
    return [card.rstrip("CSHD") for card in cards], is_sure


def main():
    parser = argparse.ArgumentParser(prog="build.py photos", description=__doc__)
    parser.add_argument("photos", nargs="+", metavar="FILE")
    photos, failed = parser.parse_args().photos, False
    with camera_screen() as page:
        for photo in photos:
            try:
                cards, is_sure = count(page, Path(photo))
            except ValueError as error:
                print(f"{photo}: {error}", file=sys.stderr)
                cards, is_sure, failed = [], False, True
            print(json.dumps({"photo": photo, "cards": cards, "sure": is_sure}), flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())
