"""What a screenless Raspberry Pi needs: a button, a light, a watchdog, a way to switch off, and checks."""
