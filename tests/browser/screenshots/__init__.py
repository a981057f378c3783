"""Every screen, at its most crowded.

Each module named scenes_*.py lists generators in its `TOURS`. One takes `throw_party`, as the tests do, and
yields (name, page) for each screen that it reaches. The page must stay on that screen while it is measured.
"""

import pkgutil
from importlib import import_module


def tours():
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.name.startswith("scenes_")]
    return [tour for name in names for tour in import_module(f"{__name__}.{name}").TOURS]
