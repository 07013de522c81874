"""The pages that do a job: set-ups, trackers, the desk, house rules, lessons, handouts, look-up."""
