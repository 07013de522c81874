"""The environment variables by which `rulebook` speaks to the kernels that it starts."""

EDITION_FILE = "RULEBOOK_EDITION"
KEPT_FOLDER = "RULEBOOK_KEPT"
WIDGET_MIME = "application/vnd.jupyter.widget-view+json"
