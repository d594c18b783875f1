# How "Did you say...?" words a command. Each is a pattern and what takes its place, and may bring in only our own words.

# A command that is cut short before a word that isn't ours. The first that fits its end is used.
endings:
  "^(an?|the|some|and|\\d+)?$": ""
  " (an?|the) (magic )?thing( called( an?| the| some)?)?$": " something"
  " (called|named)( an?| the)?$": ""
  "\\b(rename .+|change .+) to( an?| the)?$": "\\1"
  "\\b(remember|note|down) that( an?| the)?$": "\\1 something"
  "\\b(go to|set in)( an?| the)?$": "\\1 a new place"
  "\\b(except|not)$": "\\1 someone"
  ",? and( an?| the)?$": ", and something else"
  "(?:\\b(an?|the|some|his|her|their|my|our) )?\\bmagic$": "something magic"
  "( (an?|the|some|his|her|their|my|our|(?<=remove )\\d+))?$": " something"

# A free wording is rebuilt from stiff, listed sentences. All of these are used, in order.
smoother:
  "\\b(1|one) injuries\\b": "one injury"
  "\\b(1|one)( extra| fewer)? dice\\b": "one\\2 die"
  "\\b(1|one) (heart|star|sack|coin|foe)s\\b": "one \\2"
  "\\b(?:an?|the) thing called (?:an? |the |some )?": "the "
  "\\badd (?:an?|1|one) (level \\w+ )?(foe|friend)s? called (?:an? |the )?(.+)": "add the \\3 as a \\1\\2"
  "\\bfoes called (?:an? |the )?": ""
  # Two heroes, and a verb that was written for one.
  "^((?:[A-Z]\\S* )+and (?:[A-Z]\\S* )+)is\\b": "\\1are"
  "^((?:[A-Z]\\S* )+and (?:[A-Z]\\S* )+)tries\\b": "\\1try"
  "^((?:[A-Z]\\S* )+and (?:[A-Z]\\S* )+)(attack|get|give|heal|help|join|learn|lose|pull|ride|roll|take)s\\b": "\\1\\2"
