"""What has to be downloaded."""

import gzip
import re

from tests.checkout import files_in, first_visit


def gzipped(site, names):
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names)


def whole_site(site):
    return gzipped(site, files_in(site))


def without_parts(site):
    return gzipped(site, first_visit(site))


def camera(site):
    return gzipped(site, [path.relative_to(site) for path in site.glob("parts/camera-*")])


def first_screen(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    words = max(gzipped(site, [path]) for path in site.glob("app/*-first-*.js"))
    return words + gzipped(site, {"index.html", *re.findall(r'(?:src|href)="(app/[^"]+)"', page)})


def languages(site):
    codes = (path.name.partition("-first")[0] for path in site.glob("app/*-first-*.js"))
    return [gzipped(site, site.glob(f"app/{code}-*.js")) for code in codes]


def fonts(site):
    return sum(path.stat().st_size for path in site.glob("fonts/*"))


def largest_update(site):
    """Every file that a release may change without a new runtime, icons or licences."""
    own = [name for name in files_in(site) if name.startswith("app/")]
    return gzipped(site, ["index.html", "sw.js", *own])


def measure(bench):
    site = bench.site
    return [
        ["Download, gzip", "Size"],
        ["A first visit", f"{without_parts(site) / 1e6:.2f} MB"],
        [
            "With the optional parts and the install sheet's pictures",
            f"{whole_site(site) / 1e6:.2f} MB",
        ],
        ["Of those, the camera", f"{camera(site) / 1e6:.2f} MB"],
        ["Before the first screen", f"{first_screen(site) / 1e3:.1f} kB"],
        ["Both fonts, after the first screen", f"{fonts(site) / 1e3:.1f} kB"],
        ["An update that changes all the app's code", f"{largest_update(site) / 1e3:.0f} kB"],
    ]
