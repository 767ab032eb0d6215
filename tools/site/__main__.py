"""`python -m tools.site` writes the site to dist/."""

import sys

from tools.site import assemble, write
from tools.site.files import BuildError

try:
    site = assemble()
except BuildError as error:
    sys.exit(f"The site was not built. {error}")
write(site)
print(f"Built dist/: {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB")
