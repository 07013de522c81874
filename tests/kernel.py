"""One kernel for all the notebooks that a process checks: starting it takes most of the time."""

import nbval.kernel

# It lays out every message for a log that is off.
nbval.kernel.pformat = id

_FORGET = """
get_ipython().reset()
__import__("os").chdir({folder!r})
__import__("ipywidgets").Widget.close_all()
__import__("gc").freeze()  # Or each reset walks all that has been imported.
"""


class SharedKernel(nbval.kernel.RunningKernel):
    def start_afresh(self, folder):
        """With no names left over, so a cell that lacks an import still fails."""
        request = self.execute_cell_input(_FORGET.format(folder=folder))
        self.await_reply(request, timeout=60)
        self.await_idle(request, timeout=60)

    def stop(self):
        """nbval calls this after each notebook."""

    def shut_down(self):
        super().stop()
