"""Each simulated app's data, typed: all that the app shows, as plain JSON. Everyone in it is fictional."""
