"""The Appium client, the screen as elements, and the verbs."""
