# A new story's name is tried in these requests before it is accepted.

# This must open the story of that name.
opens_it: "switch to the story called {name}"

# None of these may be taken to be about the first story, which has no name.
others:
  - "switch to {name}"
  - "switch to the {name}"
  - "switch to {name} story"
  - "switch to the {name} story"
  - "start a new story called {name}"
