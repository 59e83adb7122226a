from functools import partial

from tutor.lessons.quantities.preloading import preload_pool
from tutor.runtime import pool


def test_the_pool_has_sympy_before_its_first_job():
    has_sympy = partial(eval, "'sympy' in __import__('sys').modules")
    pool.stop()
    assert not pool.compute(has_sympy, 3)
    preload_pool().join()
    assert pool.compute(has_sympy, 3)
