"""Bots that misbehave. They are here so that other processes can import them."""

import threading

import dragonrules as dr
from dragonrules.bots import RandomBot


class Unpicklable(Exception):
    def __init__(self, message):
        super().__init__(message)
        self.lock = threading.Lock()


class Fragile(RandomBot):
    error = KeyError("no plan for that")

    def __call__(self, view):
        if view.hand.count("thorn_trap") >= 3:
            raise self.error
        return super().__call__(view)


class Awkward(Fragile):
    error = Unpicklable("will not travel")


class Cheat(RandomBot):
    def __call__(self, view):
        return dr.Resign(1 - view.seat)
