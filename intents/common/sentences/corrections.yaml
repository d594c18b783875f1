# Putting the last step right by naming only the right hero, number or word. The reader takes other wordings.
language: en

intents:
  amend:
    data:
      - sentences:
          - "(no|oops|sorry) (it|that) (was|is) <right_faces> [not [a] {number:old}]"
          - "(i said|i meant|make it|make that) [a] {number:new} [not [a] {number:old}]"
          - "no ({hero:new}|{number:new})"
          - "not [a] {number:old} [it was] [a] {number:new}"
          - "[no] not [a|an|the] {dictated_word:old} [a|an|the] {few_words:new}"
          - "(not|it was not) {hero:old} [it was] {hero:new}"
          - "((no|oops) (it|that) was|i meant|i said) {hero:new} [not {hero:old}]"
        expansion_rules:
          right_faces: "a {number:new} [and a {number:new} [and a {number:new}]]"
        requires_context: {correctable: true}
        metadata: {alone: true, yields: true}
