"""Rooms: one match, and guests on other devices, through relays that can read nothing.

From the bottom up: `packets` seals bytes; `stream` makes them reliable; `door` (the host's side)
and `line` (a guest's) open streams; `room` and `visit` say who sits where. docs/rooms.md has the
protocol.
"""
