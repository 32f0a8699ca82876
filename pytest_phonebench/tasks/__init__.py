"""Task files: schema, parameters, steps and checks."""
