-- WirePlumber 0.4: start a new speaker at 80%, whose cube this is. The usual 40% is 24 dB down.
device_defaults.properties["default-volume"] = 0.512
