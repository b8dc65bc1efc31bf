"""How long a game lasts and who wins it, worked out from the engine's own moves."""

import os

# The matrices are small. Extra threads only spin, which on a busy machine costs seconds.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
