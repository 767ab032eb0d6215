"""Entrika on the screen."""

from blof.games.entrika.table.flow import EntrikaTable

TABLE = EntrikaTable
