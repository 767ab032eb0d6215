"""What PyScript runs."""

import sys

sys.path.insert(0, "/lib/app.zip")

import blof.browser

blof.browser.start()
