#!/usr/bin/env python3
"""Stands in for the CorefUD scorer by running `arpent corefud-scorer`.

It is Python, since scripts call `python corefud-scorer.py`.
"""

import os
import sys
from pathlib import Path

here = Path(__file__).resolve().parent
# The launcher of an archive, or else that of a checkout.
for arpent in (here.parent / "bin" / "arpent", here.parent / "arpent"):
    if arpent.is_file():
        os.execv(arpent, [str(arpent), "corefud-scorer", *sys.argv[1:]])
sys.exit(f"arpent: error: no Arpent lies around {here}; use a link, not a copy")
