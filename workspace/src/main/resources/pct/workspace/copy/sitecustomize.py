"""Python runs this as it starts. What an editable install would import from the checkout comes from the workspace."""
import os
import sys


def _moved(path):
    checkout = os.environ.get("PCT_PYTHON_FROM")
    workspace = os.environ.get("PCT_PYTHON_TO")
    real = os.path.realpath(path) if path else ""
    if not checkout or not workspace or (real + os.sep).startswith(workspace + os.sep):
        return path
    if not (real + os.sep).startswith(checkout + os.sep):
        return path
    there = workspace + real[len(checkout):]
    # An environment that the workspace lacks is still the one to use.
    return path if "site-packages" in real and not os.path.exists(there) else there


def _redirect():
    sys.path[:] = [_moved(path) for path in sys.path]
    for name, module in list(sys.modules.items()):
        # The finders of setuptools, and of the editables package that hatch and pdm use.
        if name.startswith("__editable__"):
            tables = [getattr(module, "MAPPING", {}), getattr(module, "NAMESPACES", {})]
        elif name == "editables.redirector":
            tables = [module.RedirectingFinder._redirections]
        else:
            continue
        for table in tables:
            for key, value in table.items():
                table[key] = [_moved(each) for each in value] if isinstance(value, list) else _moved(value)


def _run_the_hidden_one():
    own = sys.modules.pop(__name__)
    folder = os.path.dirname(__file__)
    sys.path[:] = [path for path in sys.path if path != folder]
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = own


_redirect()
_run_the_hidden_one()
