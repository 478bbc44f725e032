"""Hatchling's hook: build the site into the wheel, beside the code that serves it."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from web.build.tools import BuildError, build_site

        site = Path(self.root, ".cache", "wheel")
        try:
            build_site(site)
        except BuildError as error:
            sys.exit(str(error))
        build_data["force_include"][str(site)] = "romme_core/site"
