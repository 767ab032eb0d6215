from browser.conftest import *  # noqa: F403 - the soak uses the browser tests' fixtures
