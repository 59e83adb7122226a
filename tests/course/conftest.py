import pytest

from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import scope_for
from tutor.lessons.quantities.variants import draw_givens


@pytest.fixture(scope="session")
def shipped():
    return Content()


@pytest.fixture(params=Content().ids())
def bundle(request, shipped):
    return shipped.bundle(request.param)


@pytest.fixture(params=["default numbers", "fresh numbers"])
def scope(request, bundle):
    return scope_for(bundle, {} if request.param == "default numbers" else draw_givens(bundle, seed=1))
