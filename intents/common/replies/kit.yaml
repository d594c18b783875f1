# The table kit.

thrown_one: "{total}!"
thrown: "{faces:?{faces}{plus:?, plus {plus}}{minus:?, minus {minus}}. }{kept:?That counts as|That makes} {total}!"
no_such_sides: "A die can have from two sides to {most}."
one_kind_of_dice: I throw one kind of dice at a time, and count them all. Try, roll two d six plus three.
advantage_is_one_die: Advantage is for one die at a time. Say, roll a d twenty with advantage.
coin: {say: "{heads:?Heads|Tails}!", sound: rattle}
coins: {say: "{heads:head/heads} and {tails:tail/tails}!", sound: rattle}
too_many_coins: "I can flip from one coin to {most}."
number_picked: ["{number}!", "I pick {number}!"]
first_to_go: {say: ["{hero} goes first!", "{hero}, you're first!"], sound: rattle}

timer_set: "{time}, starting now!"
time_left: "{time} to go."
time_part: "{unit:@time_units}"
time_units:
  hours: "{count:hour/hours}"
  minutes: "{count:minute/minutes}"
  seconds: "{count:second/seconds}"
timer_cancelled: The timer is off.
no_timer: There's no timer running. Say, set a timer for two minutes.
no_such_time: "Tell me how long, up to {most:hour/hours}. Say, set a timer for two minutes."
time_is_up: Time's up!

pace_changed: "{faster:?Faster|Slower}. Like this?"
fastest: That's as fast as I can talk.
slowest: That's as slow as I can talk.
