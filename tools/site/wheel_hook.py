"""Builds the site while a wheel is made, and puts it inside for `blof serve`."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # which serves the checkout's own dist/
            return
        for step in (["tools.prepare", "node"], ["tools.site"]):
            if subprocess.run([sys.executable, "-m", *step], cwd=self.root, check=False).returncode:
                sys.exit("The site could not be built, for the reason above.")
        build_data["force_include"]["dist"] = "blof/cli/site"
