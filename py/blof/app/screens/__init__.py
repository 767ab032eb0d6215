"""One module a screen. Each has a `screen(app, route)` that `routes` names."""
