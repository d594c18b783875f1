# FROTH gives twists for a big effect, and two for a huge one, so these are short and larger than life.
game: froth

good:
  - Fireworks shoot from your fingers!
  - Your friends faint with amazement.
  - Trumpets sound from nowhere.
  - You break a world record.
  - Confetti bursts out everywhere.
  - You fix two problems at once.
  - You shine like a disco ball.
  - Even your socks are cheering.
  - Your echo shouts, hooray!
  - A rainbow shoots from your ears.
  - Trouble packs up and leaves.
  - Your muscles grow muscles.

bad:
  - Everybody topples, like dominoes.
  - They heard that on the moon.
  - You cause a jelly flood.
  - You bounce three times. Ow, ow, ow!
  - Your socks blow right off.
  - You're buried in surprise cabbages.
  - Your eyebrows fly away.
  - One problem becomes two.
  - You spin like a tornado.
  - Smoke pours from your ears.
  - Everything is covered in porridge.
  - Your burp shakes everything.
