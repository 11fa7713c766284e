"""A long sample is first fitted in part, which may save work but not change the answer."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from loglik.estimation import maximum_likelihood
from loglik.estimation._likelihood import PILOT_FROM, PILOT_STRIDE

N = PILOT_FROM
X = np.random.default_rng(0).normal(3, 2, N)
START = {"mu": 0, "sigma": 1}


def normal(x, mu, sigma):
    return -np.log(sigma) - ((x - mu) / sigma) ** 2 / 2


def assert_normal_fit(log_density, x):
    fit = maximum_likelihood(log_density, x, START, bounds={"sigma": (0, None)})
    errors = x.std() / np.sqrt([len(x), 2 * len(x)])
    assert fit.converged, fit.message
    found = np.array([*fit.parameters.values()])
    assert_allclose((found - [x.mean(), x.std()]) / errors, 0, atol=1e-3)
    assert_allclose([*fit.standard_errors.values()], errors, rtol=1e-3)


def test_the_whole_sample_is_read_far_less_often():
    lengths = []

    def counted(x, mu, sigma):
        lengths.append(len(x))
        return normal(x, mu, sigma)

    assert_normal_fit(counted, X[:-1])
    assert_normal_fit(counted, X)
    assert lengths.count(N) < 0.6 * lengths.count(N - 1)


@pytest.mark.parametrize("share", [0.0, 1e6 + X[::PILOT_STRIDE]], ids=["constant", "far away"])
def test_a_share_that_is_unlike_the_rest(share):
    x = X.copy()
    x[::PILOT_STRIDE] = share
    assert_normal_fit(normal, x)


@pytest.mark.parametrize(
    "log_density",
    [
        lambda x, mu, sigma: normal(x, mu * np.ones(N), sigma),
        lambda x, mu, sigma: normal(x[np.arange(N)], mu, sigma),
        lambda _, mu, sigma: normal(X, mu, sigma),
    ],
    ids=["broadcasts", "indexes", "ignores x"],
)
def test_a_log_density_that_needs_all_the_rows(log_density):
    assert_normal_fit(log_density, X)


def test_a_fault_in_the_log_density_is_not_hidden():
    def faulty(x, mu, sigma):
        return normal(x, mu, sigma) if mu == 0 else {}["fault"]

    with pytest.raises(KeyError, match="fault"):
        maximum_likelihood(faulty, X, START)
