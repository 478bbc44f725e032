"""Runs the core's tests in the page's own Python. test_core_in_pyodide.py sends it there.

pytest needs far more of the standard library than the app ships, so the rest is lent to it. An
import that romme_core causes may use none of that, whether or not pytest has already loaded it.
"""

import builtins
import codecs
import encodings
import io
import os
import sys

SHIPPED, LENT, PROJECT = "/library/", "/lent.zip", "/project"
real_import = builtins.__import__


def caused_by_core(frame):
    """Whether romme_core is calling, directly or through shipped modules only."""
    while frame and frame.f_globals.get("__file__", SHIPPED).startswith(SHIPPED):
        if frame.f_globals.get("__name__", "").startswith("romme_core"):
            return True
        frame = frame.f_back
    return False


def guarded_import(name, scope=None, local=None, fromlist=(), level=0):
    module = real_import(name, scope, local, fromlist, level)
    if caused_by_core(sys._getframe(1)):
        parts = [getattr(module, part, None) for part in fromlist or ()]
        for each in (module, sys.modules.get(name), *parts):
            if type(each) is type(sys) and vars(each).get("__file__", "").startswith(LENT):
                raise ModuleNotFoundError(f"{each.__name__} is not in the shipped library")
    return module


def guarded_codec(name):
    """Python caches codecs where no import shows, so a lent one checks its caller at each use."""
    codec = encodings.search_function(name)
    module = sys.modules.get(codec.incrementaldecoder.__module__) if codec else None
    if not module or not module.__file__.startswith(LENT):
        return codec

    def guarded(function):
        def call(*args):
            if caused_by_core(sys._getframe(1)):
                raise LookupError(f"{name} is not in the shipped library")
            return function(*args)

        return call

    parts = ("encode", "decode", "incrementalencoder", "incrementaldecoder")
    return codecs.CodecInfo(name=codec.name, **{key: guarded(getattr(codec, key)) for key in parts})


def lend_standard_library(archive):
    with open(LENT, "wb") as file:  # noqa: PTH123
        file.write(archive)
    sys.path.append(LENT)
    for folder, _, _ in os.walk(SHIPPED):
        package = folder.removeprefix(SHIPPED)
        if package and not package.startswith("romme_core"):
            __import__(package.replace("/", "."), fromlist=["_"]).__path__.append(
                f"{LENT}/{package}"
            )
    builtins.__import__ = guarded_import
    codecs.unregister(encodings.search_function)
    codecs.register(guarded_codec)


def refused_to_the_core(code):
    exec(code, {"__name__": "probe", "__file__": "probe.py"})
    try:
        exec(code, {"__name__": "romme_core.probe"})
    except (ModuleNotFoundError, LookupError):
        return True
    return False


def run(chosen, standard_library, project):
    lend_standard_library(standard_library)
    import contextlib
    import zipfile

    zipfile.ZipFile(io.BytesIO(project)).extractall(PROJECT)
    os.chdir(PROJECT)
    sys.path += [PROJECT, f"{PROJECT}/tools"]
    import pytest

    import romme_core

    options = ["-q", "--capture=sys", "--tb=short", "--assert=plain", "-p", "no:faulthandler"]
    with contextlib.redirect_stdout(io.StringIO()) as output:
        status = pytest.main([*options, "-p", "no:cacheprovider", "--durations=5", *chosen])
    return {
        "status": int(status),
        "output": output.getvalue(),
        "core": romme_core.__file__,
        "guard works": all(
            map(refused_to_the_core, ["import argparse", "'x'.encode('mac-greek')"])
        ),
    }
