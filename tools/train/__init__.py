"""Training of the bots' networks by self-play. `make train` runs it."""

import os

# One thread is fastest for matrices this small, and keeps sums in one order.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
