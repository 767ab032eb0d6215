from browser.conftest import browser, open_app, playwright, problems, site, watch  # noqa: F401
