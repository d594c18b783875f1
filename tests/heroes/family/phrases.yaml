oopsie daisy: undo
"{friend} gives {hero} a leg up": "{hero} rolls and {friend} helps"
