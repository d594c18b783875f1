# What the companion says when its own equipment lets it down. It may not hear while it speaks, so these are short.

microphone_missing: I can't find my microphone. Please check that it's plugged in.
microphone_silent: I can't hear a thing. Is my microphone muted?
speaker_lost: I've lost my speaker, so I'm using this one.
speaker_changed: Hello! I'm using this speaker now.
button_missing: I can't find my talk button, so I'm not listening. Please check it.
button_back: My button works again. Hold it down to talk.
devices_back: I'm back!
recognizer_failed: Sorry, my ears hiccuped. Please say that again.
switch_off_failed: I couldn't switch off, but your story is saved. You can pull the plug.
