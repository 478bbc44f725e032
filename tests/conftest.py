import os
import sys

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run and machine, and no verdicts that depend on its speed.
settings.register_profile(
    "repeatable",
    derandomize=True,
    max_examples=8 if sys.platform == "emscripten" else 100,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests, and only those")


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        return bool(item.get_closest_marker("slow")) == config.getoption("slow")

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a browser test often waits for a frame or a timer."""
    return min((os.cpu_count() or 1) + 1, 4)


@pytest.fixture(scope="session")
def site(tmp_path_factory, request):
    """The built site, shared by all the processes of a run."""
    from filelock import FileLock

    from tests.browser.harness import build_site

    run = tmp_path_factory.getbasetemp()
    if hasattr(request.config, "workerinput"):
        run = run.parent
    with FileLock(run / "site.lock"):
        return run / "site" if (run / "site").exists() else build_site(run / "site")
