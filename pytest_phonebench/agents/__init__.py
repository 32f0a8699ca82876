"""What plays a task: a language model, a baseline, or an agent of the user's own."""
