"""Three engines. A tab has `get`, `refresh`, `run` (a function) and `click` (a point)."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService


@contextmanager
def running_firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (program and shutil.which("geckodriver")):
        pytest.skip("no Firefox, or no geckodriver on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(program)
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("intl.accept_languages", "en")
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1366, 768)
        yield driver


@contextmanager
def running_webkit():
    """WebKitGTK, which is Safari's engine. It needs a display."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("no WebKitWebDriver, or no Xvfb on PATH")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            settings = {"DISPLAY": f":{screen.stdout.readline().strip()}", "LANGUAGE": "en"}
            # With no graphics card, compositing takes most of a core.
            settings["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            service = WebKitService(shutil.which("WebKitWebDriver"), env=os.environ | settings)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                driver.set_window_size(1366, 768)
                yield driver
        finally:
            screen.terminate()


class SeleniumTab:
    def __init__(self, driver):
        self._driver, self.get = driver, driver.get

    def refresh(self):
        """Firefox's driver would reload as with Shift held, which passes a service worker by."""
        self.run("() => { window.isLeaving = true; setTimeout(() => location.reload()) }")
        wait = WebDriverWait(self._driver, 60, 0.05, ignored_exceptions=[WebDriverException])
        wait.until(lambda _: self.run("() => !window.isLeaving"))

    def run(self, function, given=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", given)

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()


class PlaywrightTab:
    def __init__(self, page):
        self.get, self.refresh = page.goto, page.reload
        self.run, self.click = page.evaluate, page.mouse.click
