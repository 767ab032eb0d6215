"""The table of Ca$h 'n Guns.

`table` takes the taps, with `sealed` and `count` for what is chosen at once. It draws from a
`panel.Panel`: `pads` lying flat and `upright` otherwise, both round the same `board`.
"""

from blof.games.guns.table.table import GunsTable

TABLE = GunsTable
