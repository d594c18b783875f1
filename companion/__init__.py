"""An offline, hands-free companion for story games."""

import os

# Or onnxruntime keeps records in the home folder, and sends them. Every process of ours passes here before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
