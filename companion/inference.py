"""How onnxruntime shares out this machine's cores."""

import os

import onnxruntime


def threads() -> int:
    """Two where there are four cores, as on a Pi, so that hearing and speaking can both run at full speed."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return 2 if cores >= 4 else 1


def session_options() -> onnxruntime.SessionOptions:
    """An idle thread sleeps. Left to spin, it would take a core from the other model, and drain the battery."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads(), 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options
