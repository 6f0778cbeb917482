"""Find and start the real browsers. Run as a module, it prints the ones that are missing."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PROGRAMS = {
    "chromium": ["chromium", "chromium-browser", "google-chrome"],
    "firefox": ["firefox-esr", "firefox"],
}
ENGINES = list(PROGRAMS)
# The first two double the cost of a new page. This list replaces Playwright's, so the rest are from that.
UNWANTED_FEATURES = [
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "Translate",
]
CHROMIUM_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
]
# The panel would take the keyboard away from the page.
FIREFOX_PREFERENCES = {"browser.download.alwaysOpenPanel": False}

# Further processes, the history and the disk cache slow every load. Benchmarks keep them, as visitors do.
LEAN_CHROMIUM = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]
LEAN_FIREFOX = {
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
    "places.history.enabled": False,
    "browser.cache.disk.enable": False,
}


def find(playwright, engine):
    """Launch options for the browser named in a setting, on PATH, or Playwright's own; else None."""
    setting = os.environ.get(f"FORTY_{engine.upper()}")
    if path := next(filter(None, map(shutil.which, [setting] if setting else PROGRAMS[engine])), None):
        # A stock Firefox speaks WebDriver BiDi, which Playwright calls a channel.
        return {"executable_path": path, **({"channel": "moz-firefox"} if engine == "firefox" else {})}
    return {} if not setting and Path(playwright[engine].executable_path).exists() else None


def launch(playwright, engine, downloads, args=(), is_lean=False):
    options = find(playwright, engine)
    if options is None:
        raise RuntimeError(
            f"No {engine} found. Install it, run `playwright install {engine}`, "
            f"or give its path in FORTY_{engine.upper()}."
        )
    if engine == "chromium":
        options["args"] = [*CHROMIUM_ARGUMENTS, *(LEAN_CHROMIUM if is_lean else []), *args]
    else:
        options["firefox_user_prefs"] = FIREFOX_PREFERENCES | (LEAN_FIREFOX if is_lean else {})
    return playwright[engine].launch(downloads_path=downloads, **options)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        print(*(engine for engine in ENGINES if find(playwright, engine) is None))
