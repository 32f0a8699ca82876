"""Records, the run folder, and CSV in and out."""
