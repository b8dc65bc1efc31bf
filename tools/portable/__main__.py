"""`python bootstrap.py portable [-o FILE]`"""

import argparse
import sys
from pathlib import Path

from cardforge.base.problems import CardforgeError
from cardforge.source.files import write_files
from tools.node import ToolError
from tools.portable.page import one_file
from tools.portable.parts import ROOT

parser = argparse.ArgumentParser("python bootstrap.py portable", description="Write the studio as one file.")
parser.add_argument("-o", "--output", type=Path, default=ROOT / "output" / "cardforge.html", metavar="FILE")
output = parser.parse_args().output
try:
    data = one_file()
    write_files(output.parent, {output.name: data})
except (ToolError, CardforgeError) as error:
    sys.exit(f"The file was not built. {error}")
print(f"Wrote {output} ({len(data) / 1e6:.1f} MB). It opens with a double click, and needs no internet.")
