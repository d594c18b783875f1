-- WirePlumber 0.4: connect Bluetooth speakers although nobody is logged in.
bluez_monitor.properties["with-logind"] = false
