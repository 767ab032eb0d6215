"""The screens of a room, on the host's device and on a guest's. `blof.rooms` has the protocol."""
