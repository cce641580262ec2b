"""One module for each plot, on top of the shared chart, axes and svg modules."""
