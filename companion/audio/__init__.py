"""The microphone and the speaker, each in a supervised child process."""
