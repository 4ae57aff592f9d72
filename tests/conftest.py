import os
import sys

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.helpers", "tests.properties")

_common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=100, **_common)
settings.register_profile("deep", derandomize=False, max_examples=3000, **_common)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

# Hypothesis also draws the constants of whichever modules have been imported, which depends on how
# the tests were shared out among the workers. It has no setting against that.
_providers = sys.modules.get("hypothesis.internal.conjecture.providers")
if settings().derandomize and hasattr(_providers, "_get_local_constants"):
    _providers._get_local_constants = _providers.Constants


@pytest.hookimpl(tryfirst=True)  # Before `-m` selects by the markers.
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
