"""What PyScript runs."""

import gc

import blof.browser

# The modules loaded so far last as long as the page, so no collection need look at them.
gc.freeze()
gc.enable()

blof.browser.start()
