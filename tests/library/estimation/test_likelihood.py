import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special, stats

from loglik.distributions import Normal
from loglik.estimation import maximum_likelihood

Z = np.random.default_rng(0).normal(size=201)
N = len(Z)
POSITIVE = (0, None)


def normal(x, mu, sigma):
    return -np.log(sigma) - ((x - mu) / sigma) ** 2 / 2


def assert_fit(fit, estimates, errors, rtol=1e-3):
    """The estimates are right to a thousandth of a standard error."""
    assert fit.converged, fit.message
    assert_allclose((np.array([*fit.parameters.values()]) - estimates) / errors, 0, atol=1e-3)
    assert_allclose([*fit.standard_errors.values()], errors, rtol=rtol)


@pytest.mark.parametrize("bounds", [None, {"sigma": POSITIVE}])
@pytest.mark.parametrize(
    ("mu", "sigma", "start"),
    [
        (3, 2, (0, 1)),
        (1e6, 1e-3, (0, 1)),
        (0, 1e9, (0, 1)),
        (1e-8, 1e-9, (1, 1)),
        (5, 1, (-1e4, 1e-3)),
        (0, 1e200, (0, 1e199)),
        (0, 1e-200, (0, 1e-199)),
    ],
)
def test_normal_at_any_scale(mu, sigma, start, bounds):
    x = mu + sigma * Z
    fit = maximum_likelihood(normal, x, {"mu": start[0], "sigma": start[1]}, bounds=bounds)
    s = sigma * Z.std()
    assert_fit(fit, [mu + sigma * Z.mean(), s], s / np.sqrt([N, 2 * N]))


def test_log_likelihood_of_a_density_that_validates_its_parameters():
    fit = maximum_likelihood(lambda x, **p: Normal(**p).logpdf(x), Z, {"mu": 9, "sigma": 50})
    assert fit.log_likelihood == pytest.approx(stats.norm(Z.mean(), Z.std()).logpdf(Z).sum())


def test_gamma_matches_fisher_information():
    x = np.random.default_rng(1).gamma(40, 1e-7, N)
    k, _, s = stats.gamma.fit(x, floc=0)
    cov = np.linalg.inv(N * np.array([[special.polygamma(1, k), 1 / s], [1 / s, k / s**2]]))
    errors = np.sqrt(cov.diagonal())
    fit = maximum_likelihood(
        lambda x, k, s: (k - 1) * np.log(x / s) - x / s - special.gammaln(k) - np.log(s),
        x,
        {"k": 1, "s": 1},
        bounds={"k": POSITIVE, "s": POSITIVE},
    )
    assert_fit(fit, [k, s], errors)
    assert_allclose(fit.correlation, cov / np.outer(errors, errors), rtol=1e-4)


@pytest.mark.parametrize("origin", [2000, 1.7e9])
def test_a_line_with_nearly_collinear_parameters(origin):
    t = origin + np.arange(N) * 10
    y = 0.01 * (t - origin) + Z
    line = stats.linregress(t, y)
    s = np.std(y - line.intercept - line.slope * t)
    fit = maximum_likelihood(
        lambda d, a, b, s: normal(d[:, 1], a + b * d[:, 0], s),
        np.c_[t, y],
        {"a": 0, "b": 0, "s": 1},
    )
    errors = np.array([line.intercept_stderr, line.stderr]) * np.sqrt((N - 2) / N)
    assert_fit(fit, [line.intercept, line.slope, s], [*errors, s / np.sqrt(2 * N)])


def test_bounds_are_never_left():
    def bernoulli(x, p):
        assert 0 < p < 1
        return np.log(np.where(x, p, 1 - p))

    fit = maximum_likelihood(bernoulli, np.arange(1000) > 0, {"p": 0.5}, bounds={"p": (0, 1)})
    assert_fit(fit, [0.999], [np.sqrt(0.999 * 0.001 / 1000)])


def test_a_kink_takes_its_error_from_the_scores():
    fit = maximum_likelihood(lambda x, m: -abs(x - m) / 2, Z, {"m": 5})
    assert_fit(fit, [np.median(Z)], [2 / np.sqrt(N)], rtol=1 / N)


def test_a_maximum_on_a_bound_is_found_and_reported():
    fit = maximum_likelihood(normal, Z, {"mu": 3, "sigma": 1}, bounds={"mu": (1, None)})
    assert not fit.converged and "edge of what ['mu']" in fit.message
    assert_allclose([*fit.parameters.values()], [1, np.sqrt(np.mean((Z - 1) ** 2))], rtol=1e-5)


@pytest.mark.parametrize(
    ("log_density", "x", "start"),
    [
        (normal, [2, 2, 2], {"mu": 0, "sigma": 1}),
        (lambda x, a, b: normal(x, a + b, 1), Z, {"a": 1, "b": 2}),
        (lambda x, a, b: normal(x, a * b, 1), Z + 3, {"a": 1, "b": 2}),
        (lambda x, a, unused: normal(x, a, 1), Z, {"a": 1, "unused": 2}),
        (lambda x, w: -np.logaddexp(0, -w * abs(x)), Z, {"w": 0}),
        (lambda x, w: w * abs(x), Z, {"w": 0}),
        (lambda x, top: np.where(x <= top, -np.log(top), -np.inf), abs(Z), {"top": 9}),
    ],
    ids=["constant", "sum", "product", "unused", "separated", "unbounded", "uniform"],
)
def test_no_regular_maximum_is_reported(log_density, x, start):
    fit = maximum_likelihood(log_density, x, start)
    assert not fit.converged
    assert np.isnan([*fit.standard_errors.values()]).all()
    assert "Did not converge" in repr(fit) and "Did not converge" in fit._repr_html_()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"start": [0, 1]}, "start must map"),
        ({"start": {"mu": np.nan, "sigma": 1}}, "start.* missing"),
        ({"start": {"mu": 0, "sigma": -1}}, "log_density at start"),
        ({"bounds": {"s": POSITIVE}}, "bounds must map"),
        ({"bounds": {"mu": 0}}, "must be a pair"),
        ({"bounds": {"mu": POSITIVE}}, "strictly inside"),
        ({"log_density": lambda x, **p: normal(x, **p).sum()}, "one value an observation"),
        ({"log_density": None}, "log_density must be a function"),
    ],
)
def test_bad_input(change, message):
    with pytest.raises(ValueError, match=message):
        maximum_likelihood(
            **{"log_density": normal, "x": Z, "start": {"mu": 0, "sigma": 1}} | change
        )


@pytest.mark.parametrize("seed", range(10))
def test_a_weak_signal_that_only_the_whole_of_a_long_sample_shows(seed):
    rng = np.random.default_rng(seed)
    t = rng.uniform(0, 100, 20_000)
    data = np.column_stack((t, 0.15 * np.sin(t) + rng.normal(size=len(t))))

    def wave(x, a, w):
        return normal(x[:, 1], a * np.sin(w * x[:, 0]), 1)

    fit = maximum_likelihood(wave, data, {"a": 0.15, "w": 1.03})
    assert fit.converged
    assert fit.log_likelihood >= wave(data, 0.15, 1).sum()
