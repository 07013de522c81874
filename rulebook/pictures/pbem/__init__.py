"""Pictures and pages for Wings of War by email."""
