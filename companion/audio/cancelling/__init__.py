"""Take the companion's own voice out of what the microphone hears. No devices, threads or clock."""
