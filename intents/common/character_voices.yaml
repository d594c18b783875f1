# The voices that a story's characters can have. Pitch, pace and volume are multiples of the narrator's.

gruff: {pitch: 0.8, pace: 0.92, tremolo: [32, 0.35], volume: 1.25}
squeaky: {pitch: 1.35, pace: 1.18}
grand: {pitch: 0.9, pace: 0.82, volume: 1.1}
sleepy: {pitch: 0.93, pace: 0.72, volume: 0.8}
quick: {pitch: 1.12, pace: 1.3}
robot: {pace: 0.92, tremolo: [70, 1], volume: 1.5}
whisper: {pace: 0.92, whispered: true, volume: 0.8}
