"""The Jupyter host: demos as ipywidgets, and a JupyterLab set up for reading."""
