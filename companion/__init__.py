"""An offline, hands-free companion for story games."""

import os

# Or onnxruntime keeps records in the home folder, and sends them. Every process of ours passes here before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# Or numpy leaves a thread spinning on every core after each sum, and ours are too small to gain by sharing.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
