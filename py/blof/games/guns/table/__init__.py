"""Ca$h 'n Guns on the screen. `table` takes the taps; `pads` and `upright` lay out the `board`."""
