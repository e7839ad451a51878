"""Running a build: its settings, its schedule and reruns on an existing folder."""
