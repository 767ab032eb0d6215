"""The app without a browser: matches, pacing, routes, saves and screens."""
