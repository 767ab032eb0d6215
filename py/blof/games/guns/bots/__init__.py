"""The bots of Ca$h 'n Guns, by level."""

from blof.games.guns.bots.easy import Easy

LEVELS = {"easy": Easy}
