"""Stock-taking: a device's apps read through the screen into the data of `world`, and put back as they were."""
