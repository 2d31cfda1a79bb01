"""The store's error. Every command catches it, so this loads no database library."""

from squaredpaper.words import ENGLISH, Phrase


class StoreError(Exception):
    """The database could not do what was asked: it is busy, full, damaged or out of reach."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, values)

    def __str__(self) -> str:
        return self.phrase.say(ENGLISH)

    @property
    def detail(self) -> str:
        """The driver's own words, which are for whoever runs the server."""
        return str(getattr(self.__cause__, "orig", self.__cause__)).partition("\n")[0]
