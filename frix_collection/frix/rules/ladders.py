"""A ladder for each rule. The boards of rung 1 have par 1, and so on up to the one of par 9."""

from frix_collection.desktop.rules.ladder import Ladder

from .flips import MULTI, THREE, parse

_THREE = """
    bbb/cbc/ccc  ccc/cbb/cbb  ccc/bcb/ccc
    bcb/bbb/bcb  cbb/bbb/bbc  cbb/bbc/bcc
    bbb/bcb/bbb  cbc/bbb/ccc  bcb/ccc/bcb
    cbc/bbb/cbc  bcb/cbc/bcb  cbc/ccc/ccc
    bcb/bcb/bcb  cbc/ccc/cbc  ccb/ccc/bcc
    cbc/cbc/cbc  ccc/bbb/ccc  bcc/cbc/ccb
    bbb/bbb/ccc  cbc/bcb/cbc  ccc/ccc/ccc
    bbb/ccc/ccc  bbc/ccb/bbc  bbb/bbb/bbb
    bbb/ccc/bbb
"""
_MULTI = """
    bcc/bbc/bcc  cbb/ccb/ccc  cbc/bcb/cbc
    bbb/cbc/bbb  bbc/bbb/cbb  bcb/bcb/cbc
    bcb/bcb/bcb  bcc/ccc/ccb  bbb/ccc/bbb
    bcb/cbc/bcb  cbc/bbb/cbc  bbb/ccc/ccc
    ccc/ccc/ccc  bbb/bcb/bbb  bcc/ccc/ccc
    ccc/bbb/ccc  ccb/cbc/bcc  cbc/bcb/ccc
    cbc/ccc/cbc  cbb/bcb/bbc  ccc/bcb/ccc
    bcb/ccc/cbc  bcc/ccb/bcc  bbb/bbb/bbb
    bcb/ccc/bcb
"""

LADDERS = {THREE: Ladder(THREE, parse, _THREE), MULTI: Ladder(MULTI, parse, _MULTI)}
