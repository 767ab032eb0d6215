"""Telling apart two copies of one game: played as far, played further, or gone different ways."""

import re
from typing import Any
from zlib import crc32

_MOVE = re.compile(r"^[*0-9].*", re.MULTILINE)
_FORK = re.compile(r"(.+)v[0-9a-f]{8}")
_FIRST_FORK = re.compile(r"([0-9]{13}([0-9a-f]{4}))(?:[0-9a-f]{8})+")
"""How version 1 named a fork. Its ids end in the last digits of the seed."""


def includes(save: dict[str, Any], other: dict[str, Any]) -> bool:
    """Whether one save is the other's game, played as far or further."""
    if save["record"] == other["record"]:
        return True
    moves, others = _MOVE.findall(save["record"]), _MOVE.findall(other["record"])
    return bool(save["game"] == other["game"] and moves[: len(others)] == others)


def root(save: dict[str, Any]) -> str:
    """The id that the game had before it went different ways."""
    game_id: str = save["id"]
    first, seed = _FIRST_FORK.fullmatch(game_id), save.get("seed")
    if first and type(seed) is int and seed % 16**4 == int(first[2], 16):
        return first[1]
    fork = _FORK.fullmatch(game_id)
    return fork[1] if fork else game_id


def forked(save: dict[str, Any]) -> dict[str, Any]:
    """The save under an id of its own."""
    mark = crc32((save["id"] + save["record"]).encode(errors="replace"))
    return save | {"id": f"{root(save)}v{mark:08x}"}
