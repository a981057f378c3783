from tests.server.conftest import http, server  # noqa: F401
