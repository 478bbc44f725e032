"""Looking for clipped, overlapping and broken text."""

from pathlib import Path

FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def layout_faults(page, width, height, text=100, language="de"):
    """It leaves the page at that size and in that language. `text` is in percent."""
    page.set_viewport_size({"width": width, "height": height})
    return page.evaluate(FAULTS, {"language": language, "size": text})
