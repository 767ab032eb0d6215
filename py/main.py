"""What PyScript runs."""

import blof.browser

blof.browser.start()
