"""Entrika's bots, by level."""

from blof.games.entrika.bots.easy import Easy

LEVELS = {"easy": Easy}
