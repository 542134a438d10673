"""Faceblock's solver. docs/solver.md tells how it works."""

from .solve import Outcome, search
from .stuck import dead_cells, stuck_boxes
from .task import Verdict

__all__ = ["Outcome", "Verdict", "dead_cells", "search", "stuck_boxes"]
