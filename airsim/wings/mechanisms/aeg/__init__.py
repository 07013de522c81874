"""The AEG G.IV, which has a playsheet of its own."""
