import pytest


@pytest.fixture
async def store(store_place, opened):
    return await opened(store_place)
