import pytest

from tests.deploy.programs import DEPLOY, build


@pytest.fixture(scope="session")
def base():
    return build(DEPLOY / "kubernetes/base")


@pytest.fixture(scope="session")
def istio():
    return build(DEPLOY / "kubernetes/istio")
