"""Faceblock's solver. docs/solver.md tells how it works.

`searching.search` is not imported here, so that the searches can be loaded a module at a time.
"""

from .answer import Answer, Verdict
from .stuck import dead_cells, stuck_boxes

__all__ = ["Answer", "Verdict", "dead_cells", "stuck_boxes"]
