# The sound effects that a story can play, each a list of layers. companion/speech/sound_effects.py explains the keys.
# A small speaker loses whatever is far below 200 Hz, so even thunder keeps some of its sound above that.

splash:
  - {seconds: 0.12, wave: sine, pitch: [420, 160], decay: 3, volume: 0.7}
  - {seconds: 0.8, band: [900, 2800, 2200, 1800], octaves: 1, level: [0.8, 1, 0.5, 0.25, 0.1, 0], flutter: [45, 0.5]}
  - {scatter: [9, 0.2, 0.85], seconds: 0.05, wave: sine, pitch: [800, 1500], detune: 6, decay: 3, volume: 0.35}
splat:
  - {seconds: 0.14, wave: sine, pitch: [330, 90], decay: 3}
  - {seconds: 0.32, band: [2600, 900, 450], octaves: 0.7, decay: 4, flutter: [70, 0.8]}
boing:
  - {seconds: 0.75, wave: saw, pitch: [110, 210, 235, 245, 250], vibrato: [13, 2.5], band: [450, 1100, 700, 500], decay: 3}
crash:
  - {seconds: 0.25, band: [500, 200], decay: 4}
  - {seconds: 0.9, band: [3200, 2200], octaves: 1, decay: 4.5, volume: 0.8}
  - {scatter: [9, 0.03, 0.6], seconds: 0.3, wave: metal, pitch: [900], detune: 9, decay: 6, volume: 0.35}
whoosh:
  - {seconds: 0.65, band: [300, 700, 2200, 1100, 450], octaves: 0.45, level: [0, 0.25, 1, 0.35, 0]}
pop:
  - {seconds: 0.09, wave: sine, pitch: [350, 900, 1100], decay: 5}
  - {seconds: 0.02, band: [1800], decay: 5, volume: 0.5}
squeak:
  - {at: [0, 0.2], seconds: 0.14, wave: sine, pitch: [1700, 2600, 2700, 2100], vibrato: [40, 0.5], level: [0, 1, 1, 0], volume: 0.6}
roar:
  - {seconds: 1.1, wave: saw, pitch: [85, 150, 140, 110, 70], jitter: 2.5, band: [350, 800, 750, 550, 320], level: &roar [0, 1, 1, 0.7, 0], flutter: [40, 0.6]}
  - {seconds: 1.1, band: [500, 1200, 1000, 500], level: *roar, tremolo: [29, 0.7], volume: 0.5}
growl:
  - {seconds: 0.95, wave: saw, pitch: [62, 78, 72, 58], jitter: 2, band: [300, 420, 320], octaves: 0.6, tremolo: [23, 0.8], level: [0, 0.9, 1, 0.8, 0]}
honk:
  - &horn {at: [0, 0.3], seconds: 0.22, wave: saw, pitch: [330, 350, 350, 340], band: [1000], level: [0.7, 1, 1, 1, 0.7]}
  - {<<: *horn, pitch: [415, 440, 440, 428]}
engine:
  - {seconds: 1.3, wave: saw, pitch: [30, 34, 85, 50, 110, 125, 70], jitter: 0.7, band: [280, 300, 600, 380, 700, 750, 400], level: [0.4, 0.6, 1, 0.7, 1, 1, 0]}
bell:
  - {seconds: 1.2, wave: metal, pitch: [784], decay: 4}
sparkle:
  - {at: [0, 0.07, 0.14, 0.21, 0.28, 0.35], steps: [0, 4, 7, 12, 16, 19], seconds: 0.4, wave: sine, pitch: [1319], decay: 5, volume: 0.6}
  - {scatter: [8, 0.25, 0.7], seconds: 0.15, wave: sine, pitch: [3800], detune: 4, decay: 5, volume: 0.2}
crunch:
  - {at: [0, 0.28, 0.56], seconds: 0.18, band: [2400, 1300], octaves: 0.9, detune: 2, decay: 2.5, flutter: [220, 1]}
  - {at: [0, 0.28, 0.56], seconds: 0.07, band: [350], decay: 3, volume: 0.5}
creak:
  - {seconds: 1, wave: saw, pitch: &hinge [22, 45, 38, 95, 170, 120], jitter: 1.5, band: [800, 1000], octaves: 0.15, level: &door [0.3, 1, 0.8, 1, 0.9, 0]}
  - {seconds: 1, wave: saw, pitch: *hinge, band: [1900, 2300], octaves: 0.1, level: *door, volume: 0.5}
knock:
  - {at: &knocks [0, 0.19, 0.38], seconds: 0.12, wave: metal, pitch: [230, 200], decay: 8}
  - {at: *knocks, seconds: 0.05, band: [800], decay: 6, volume: 0.7}
drum:
  - {at: &beats [0, 0.26, 0.39, 0.52], steps: [0, 5, 5, -1], seconds: 0.36, wave: sine, pitch: [220, 150, 140, 135], decay: 5}
  - {at: *beats, seconds: 0.09, band: [900, 500], octaves: 1, decay: 5, volume: 0.5}
toot:
  - {seconds: 0.14, wave: saw, pitch: [370, 392, 392], band: [700], level: [0.5, 1, 1, 0.5]}
  - {at: [0.19], seconds: 0.42, wave: saw, pitch: [500, 523, 523, 523, 520], vibrato: [6, 0.2], band: [900], level: [0.7, 1, 1, 0.9, 0]}
snore:
  - {seconds: 0.75, wave: saw, pitch: [28, 38, 42], jitter: 1.5, band: [300, 520], level: [0, 0.6, 1, 1, 0]}
  - {seconds: 0.75, band: [700, 1100], tremolo: [36, 0.9], level: [0, 0.6, 1, 1, 0], volume: 0.3}
  - {at: [0.85], seconds: 0.6, band: [1900, 1000], octaves: 0.08, level: [0, 1, 0.7, 0], volume: 0.35}
bubbles:
  - {scatter: [13, 0, 0.9], seconds: 0.08, wave: sine, pitch: [420, 520, 900], detune: 7, decay: 2.5}
birds:
  - {at: [0, 0.13, 0.26], seconds: 0.08, wave: sine, pitch: [2500, 3900, 3300], level: [0, 1, 0], volume: 0.5}
  - {at: [0.45], seconds: 0.3, wave: sine, pitch: [3400, 2900], vibrato: [24, 2], level: [0, 1, 1, 0], volume: 0.4}
  - {at: [0.85, 1.05], seconds: 0.14, wave: sine, pitch: [3600, 2300, 2800], level: [0, 1, 0.7, 0], volume: 0.5}
wind:
  - {seconds: 1.6, band: [380, 650, 520, 820, 600, 400], octaves: 0.09, level: &gusts [0, 0.8, 0.5, 1, 0.6, 0], volume: 0.7}
  - {seconds: 1.6, band: [500, 900, 500], octaves: 0.8, level: *gusts, volume: 0.3}
waves:
  - {seconds: 1.7, band: [300, 500, 1200, 1800, 2500, 3000], octaves: 1.1, level: [0, 0.4, 1, 0.55, 0.25, 0], flutter: [14, 0.2], volume: 0.7}
drip:
  - {at: [0, 0.38, 0.7], steps: [0, 3, -2], seconds: 0.1, wave: sine, pitch: [700, 1300, 1700], decay: 5}
rain:
  - {seconds: 1.5, band: [3200], octaves: 1, level: [0, 1, 1, 1, 1, 0], flutter: [300, 0.6], volume: 0.4}
  - {scatter: [45, 0.1, 1.35], seconds: 0.015, band: [2200], octaves: 0.25, detune: 10, decay: 4, volume: 0.6}
beep:
  - {at: [0, 0.15, 0.3], steps: [0, -7, 5], seconds: 0.11, wave: sine, pitch: [988], volume: 0.6}
buzz:
  - {seconds: 1, wave: saw, pitch: [190, 225, 205, 240, 195], vibrato: [7, 0.4], jitter: 0.3, band: [900], octaves: 1.1, level: [0, 0.8, 0.5, 1, 0.6, 0], volume: 0.8}
thunder:
  - {seconds: 0.45, band: [1400, 400], octaves: 0.9, level: [0.3, 1, 0.5, 0.2, 0], flutter: [60, 0.8], volume: 0.6}
  - {seconds: 1.7, band: [260, 190, 140], octaves: 0.8, level: [0.2, 1, 0.6, 0.8, 0.4, 0.2, 0], flutter: [11, 0.7]}
footsteps:
  - {at: [0, 0.32, 0.64, 0.96], steps: &feet [0, -3, 0, -3], seconds: 0.1, band: [420, 220], decay: 5}
  - {at: [0.06, 0.38, 0.7, 1.02], steps: *feet, seconds: 0.08, band: [1400], decay: 4, volume: 0.25}
