"""What the built folder holds."""

import gzip
import io
import json
import zipfile

from PIL import Image

from tests.benchmarks import sizes
from web.build.tools import WEB


def test_downloads_stay_within_their_budgets(site):
    # Every language is kept for use offline, so each has a budget of its own.
    languages = sizes.languages(site)
    assert max(languages) <= 41_500
    assert sizes.whole_site(site) - sizes.camera(site) - sum(languages) <= 6_350_000
    assert sizes.camera(site) <= 5_500_000
    assert sizes.without_parts(site) - sum(languages) <= 4_700_000
    assert sizes.first_screen(site) <= 49_000
    assert sizes.fonts(site) < 50_000
    assert sizes.largest_update(site) - sum(languages) <= 440_000


def test_the_page_is_three_scripts_and_each_language_has_two_of_its_own(site):
    scripts = [*site.glob("app/*.js"), *site.glob("parts/*-screen-*.js")]
    texts = {path.name.rpartition("-")[0]: path.read_text(encoding="utf-8") for path in scripts}
    languages = [one.name for one in (WEB / "src/locales").iterdir() if one.is_dir()]
    words = {f"{language}-{script}" for language in languages for script in ("first", "rest")}
    assert texts.keys() == {"first", "rest", "camera-screen", *words}
    for text, script in [
        ("Who went out?", "en-first"),
        ("Wer hat ausgemacht?", "de-first"),
        ("Keep the screen on", "en-rest"),
    ]:
        assert [name for name in texts if text in texts[name]] == [script]


def modules_in(paths):
    archives = [io.BytesIO(gzip.decompress(path.read_bytes())) for path in paths]
    return {name for archive in archives for name in zipfile.ZipFile(archive).namelist()}


def test_what_reads_workbooks_stays_out_of_the_first_download(site):
    needed = {"python_calamine/__init__.pyc", "zipfile/__init__.pyc", "encodings/cp437.pyc"}
    assert needed <= modules_in(site.glob("parts/workbooks-*"))
    assert not needed & modules_in([*site.glob("app/*.bin"), *site.glob("runtime/*.bin")])


def test_the_cameras_python_and_screen_stay_out_of_the_first_download(site):
    assert "romme_core/camera/corners.pyc" in modules_in(site.glob("parts/camera-core-*"))
    assert not any("camera" in name for name in modules_in(site.glob("app/*.bin")))
    asking = {path.parent.name for path in site.rglob("*.js") if b"see_frame" in path.read_bytes()}
    assert asking == {"parts"}


def test_neither_the_server_nor_the_command_line_is_sent_to_the_browser(site):
    modules = {name.removesuffix("c") for name in modules_in(site.rglob("*.bin"))}
    assert {"romme_core/game/scoring.py", "romme_core/scorebook/guess.py"} <= modules
    assert not modules & {"romme_core/cli.py", "romme_core/server.py", "argparse.py"}


def test_the_start_and_the_entry_of_a_deal_compile_no_python(site):
    modules = modules_in([*site.glob("runtime/*.bin"), *site.glob("app/core-*.bin")])
    assert {"romme_core/bridge/game.pyc", "romme_core/bridge/preview.pyc"} <= modules
    assert all(name.endswith(".pyc") for name in modules)


def test_every_bundled_package_has_its_notice(site):
    notices = (site / "licences.txt").read_text(encoding="utf-8")
    pinned = json.loads((WEB / "package.json").read_bytes())["dependencies"]
    for name in (
        "@pyscript/core",
        "pyodide",
        "lit-html",
        "yjs",
        "fflate",
        "luby-transform",
        "source-sans",
        "onnxruntime-web",
    ):
        assert f"\n{name} {pinned[name]} (" in notices
    assert "Mozilla Public License" in notices
    assert "\nzlib-rs 0.6.8 (Zlib)" in notices
    assert "PSF LICENSE AGREEMENT" in notices
    for built_in in (
        "chardet",
        "python-calamine",
        "The Rust crates in python-calamine",
        "hiwire",
        "MiniLZ4",
        "error-stack-parser",
    ):
        assert f"=\n{built_in}" in notices


def test_the_changes_to_pyodide_ship_with_the_notices_and_its_javascript_is_as_published(site):
    notices = (site / "licences.txt").read_text(encoding="utf-8")
    for path in ("build/trim.js", "build/runtime.js", "src/engine/runtime/downloaded.js"):
        assert (WEB / path).read_text(encoding="utf-8").strip() in notices
    published = (WEB / "node_modules/pyodide/pyodide.asm.mjs").read_bytes()
    assert next(site.glob("runtime/pyodide.asm-*.js")).read_bytes() == published


def test_icons_and_screenshots_have_their_stated_sizes_and_masks_find_no_gaps(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert {one["form_factor"] for one in manifest["screenshots"]} == {"narrow", "wide"}
    apple = {"src": "icons/apple-touch-icon.png", "sizes": "180x180", "purpose": "maskable"}
    for icon in [*manifest["icons"], *manifest["screenshots"], apple]:
        with Image.open(site / icon["src"]) as image:
            assert "{}x{}".format(*image.size) == icon["sizes"]
            if icon.get("purpose") == "maskable":
                assert image.getchannel("A").getextrema() == (255, 255)
