"""Thread settings for onnxruntime, shared by all the models."""

import os

import onnxruntime


def threads() -> int:
    """The threads for each model: two on four cores, as on a Pi, so that hearing and speaking can run at once."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return 2 if cores >= 4 else 1


def session_options() -> onnxruntime.SessionOptions:
    """Options that let idle threads sleep. Spinning would take a core from another model, and drain the battery."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads(), 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options
