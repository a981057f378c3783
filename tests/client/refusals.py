"""Expecting a refusal."""

import pytest

from slaphappy.client import Refused


def refusal(code):
    """`with refusal("host_only"):` expects that code, from a command, a request or a goodbye."""
    return pytest.raises(Refused, check=lambda error: error.code == code)
