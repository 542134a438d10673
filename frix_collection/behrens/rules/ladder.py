"""Behrens' ladder.

Each of the first three rungs brings in one kind of piece: the side, the centre, the corner. Its
first pattern goes in one pick, which shows the partners. A later one shows that empty partners
fill. The rungs above have par 3 to 10.
"""

from frix_collection.desktop.rules.ladder import Ladder

from .lifts import BEHRENS, parse

_RUNGS = """
    ooo/.../...  o../o../o..  .oo/o../o..
    o.o/.o./o.o  .o./.o./o.o  o../.oo/o..
    oo./oo./...  .../.oo/.oo  oo./o.o/.oo
    .../ooo/...  .o./o.o/...  .oo/ooo/oo.
    .o./o.o/.o.  o.o/.../o.o  ooo/ooo/...
    o.o/.o./...  .o./oo./...  .../.o./...
    ooo/.o./...  .o./.../.o.  o../.../...
    o.o/ooo/o.o  ooo/.o./ooo  ..o/.o./o..
    o.o/.../...  .o./o../...  ooo/o.o/ooo
    o../.o./...  .o./.../...  .o./ooo/.o.
    oo./.o./...  .o./..o/o..  .../.o./oo.
"""

TEACHING_RUNGS = 3
LADDER = Ladder(BEHRENS, parse, _RUNGS)
