# What it says about its own equipment, the saves and a family's files.

events:
  doctor.phrase: {}
  doctor.testing: {}
  doctor.echo: {}
  doctor.your_turn: {}
  doctor.understood: {}
  doctor.missed: {}
  microphone_missing: {}
  microphone_silent: {}
  speaker_lost: {}
  speaker_changed: {}
  button_missing: {}
  button_back: {}
  devices_back: {}
  recognizer_failed: {}
  switch_off_failed: {}
  save_restored: {}
  save_lost: {}
  save_mended: {}
  save_behind: {}
  own_file_skipped: {count: number}
