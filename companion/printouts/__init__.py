"""Things to print and keep: hero cards, a sheet of things to say, and the storybook."""
