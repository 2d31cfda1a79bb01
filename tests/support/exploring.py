"""A child in one of the explorations, who reads the screen in their own language."""

import re

from playwright.sync_api import expect

from squaredpaper.words import say
from tests.support.pages import assert_accessible, overflow


class Explorer:
    def __init__(self, page, language="en"):
        self.page = page
        self.language = language
        self.steps_checked = set()
        self.main = page.locator("main")
        self.tabs = page.get_by_role("navigation").get_by_role("button")
        self.question = page.locator(".scene h2")
        self.talk = page.locator(".talk")
        self.dialog = page.get_by_role("dialog")
        self.question.wait_for()

    def say(self, key, **values):
        return say(key, self.language, **values)

    def button(self, key, **values):
        return self.page.get_by_role("button", name=self.say(key, **values), exact=True)

    def press(self, key, **values):
        self.button(key, **values).click()

    def go_to(self, step):
        self.tabs.nth(step - 1).click()
        self.is_at(step)

    def is_at(self, step):
        expect(self.tabs.nth(step - 1)).to_have_attribute("aria-current", "step")

    def loses_nothing_by_leaving(self):
        """By a reload, and by a visit to the front page with Back, Forward and Back again."""
        before = self.main.aria_snapshot()
        self.page.reload()
        self.question.wait_for()
        assert self.main.aria_snapshot() == before
        for leave in (self.page.get_by_label(self.say("common.home")).click, self.page.go_forward):
            leave()
            expect(self.question).to_have_count(0)
            self.page.go_back()
            self.question.wait_for()
            assert self.main.aria_snapshot() == before

    def is_asked(self, key, **values):
        expect(self.question).to_have_text(self.say(key, **values))

    def is_told(self, key, **values):
        expect(self.talk).to_contain_text(self.say(key, **values))

    def answer(self, number):
        """From the keyboard, wherever the focus is."""
        self.page.locator(".keypad").wait_for()
        self.page.keyboard.type(f"{number}\n")

    def give_pair(self, a, b):
        self.page.get_by_label(self.say("euclid.pair.first"), exact=True).fill(str(a))
        second = self.page.get_by_label(self.say("euclid.pair.second"), exact=True)
        second.fill(str(b))
        second.press("Enter")

    def numbers_asked(self):
        return [int(number) for number in re.findall(r"\d+", self.question.inner_text())]

    def all_in_the_page(self):
        """Whatever eyes or a screen reader could reach, hidden or not."""
        return self.page.evaluate(
            """() => [
                document.body.textContent,
                ...[...document.querySelectorAll("[aria-label]")].map(one => one.ariaLabel),
            ].join(" ")"""
        )

    def look(self):
        """axe is slow: it sees every state in English, and each step once in other languages."""
        if self.language == "en" or self.page.url not in self.steps_checked:
            assert_accessible(self.page)
        self.steps_checked.add(self.page.url)
        assert overflow(self.page)[0] == 0
