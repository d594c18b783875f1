"""The declared intents, slots, events and facts, against which sentences, replies and handlers are checked."""
