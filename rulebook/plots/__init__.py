"""A drawing as a Bokeh figure, and the same drawing as SVG for stills and paper."""
