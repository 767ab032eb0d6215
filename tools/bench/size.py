"""How much there is to download."""

import gzip
import re

from tools.site import DIST
from tools.site.files import read_tree


def main() -> None:
    site = read_tree(DIST)
    sizes = {path: len(gzip.compress(content)) for path, content in site.items()}
    # The page's own tags name all that the first screen shows or runs.
    named = re.findall(r'(?:src|href)="([^"?]+)', site["index.html"].decode())
    first = sum(sizes[path] for path in {"index.html", *named})
    print(f"All of dist/, gzipped: {sum(sizes.values()) / 1e6:.2f} MB (target: at most 7)")
    for path in sorted(sizes, key=sizes.__getitem__, reverse=True)[:5]:
        print(f"  {sizes[path] / 1e6:.2f} MB  {path}")
    print(f"The first screen, gzipped: {first / 1e3:.1f} kB (target: at most 60)")
