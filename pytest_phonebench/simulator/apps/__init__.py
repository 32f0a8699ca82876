"""One file per app. A module here that defines `app` is installed on the phone."""
