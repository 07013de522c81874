"""House rules: an edition that lives on the reader's device, and the page that edits it."""
