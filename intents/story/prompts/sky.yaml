# Twists for up in the clouds.
setting: sky

good:
  - A fluffy cloud catches you.
  - A rainbow makes a bridge.
  - The wind blows your way.
  - The sun gives you a wink.
  - Some geese show you the way.
  - This cloud tastes of cotton candy!
  - A flying horse swoops up, and offers you a ride.
  - A hot air balloon drifts by, with room for everyone.
  - The clouds puff themselves into the shape of a clue.
  - A baby cloud follows you, like a puppy.
  - You bounce from cloud to cloud. Boing, boing, boing!
  - A pilot waves, and passes you a snack through the window.
  - A kite swoops by, and gives you a tow.
  - The thunder says sorry, and promises to whisper.
  - A cloud giant holds out a hand, for you to rest on.
  - You can see everything from up here. What do you spot?
  - A hundred little birds take your sleeves, and lift.
  - You slide down a rainbow, and come out stripy.
  - text: An eagle gives you a golden feather, for luck.
    gives: golden feather
  - text: An umbrella floats by, and you catch it.
    gives: umbrella
  - A cloud rains on {foe}, and nobody else.
  - A gust of wind tumbles {foe} over.
  - text: You pull a cloud around you, like a blanket.
    situation: sneaking

bad:
  - Your leg goes through a cloud.
  - The wind spins you around.
  - A goose flies into you. Honk!
  - Thunder grumbles, right behind you.
  - You get a mouthful of cloud.
  - Hailstones ping off your nose.
  - You're tangled in a kite string, and the kite's leaving.
  - A grumpy cloud wrings itself out, all over you.
  - Lightning tickles you, and your hair goes poof!
  - The rainbow is still wet. You're covered in paint!
  - A stork thinks you're a baby, and tries to deliver you.
  - The cloud you're next to starts shrinking. And shrinking.
  - An airplane whooshes past, and leaves you upside down.
  - A tired pigeon lands on you. Then all its friends.
  - It's so foggy that you shake hands with your own foot.
  - A giant sneezes, and blows you across the sky.
  - A bunch of lost balloons carries you higher and higher.
  - "{foe} hides in a cloud, and giggles."
  - text: You poke a little gray cloud.
    later: That little gray cloud is back, with its thundery dad!
