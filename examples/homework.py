"""Homework: write linear regression from its formulas.

Copy this file anywhere. In each function, replace `raise NotImplementedError` with your
own code. A function may call the others, and any helper functions that you add. To get
your score, run this in the linreg directory, with the path of your copy:

    python3 examples/check_formulas.py path/to/homework.py

The notation is that of the course:

    X      a list of m examples. Each is a list of n features, even if n is 1
    y      a list of m targets, one for each example
    theta  a list of n + 1 parameters. theta[0] is the intercept, θ₀

X has no column of ones. Where a formula needs x₀, that is the number 1. Σ means "add
up", and x⁽ⁱ⁾ is example i. Each docstring ends with a call and its result, for you to
check by hand.

Do not modify the lists that a function is passed: build new ones. The one exception is
that step and gradient_descent may update theta. Where a list is asked for, you may also
return a tuple or a NumPy array.
"""


def dot(a: list[float], b: list[float]) -> float:
    """a·b = Σᵢ aᵢbᵢ

    Return the dot product of two lists of the same length: multiply the entries that
    have the same index, and add up the products.

    >>> dot([1, 2, 3], [4, 5, 6])   # 1·4 + 2·5 + 3·6
    32
    """
    raise NotImplementedError


def hypothesis(x: list[float], theta: list[float]) -> float:
    """h(x) = θᵀx = θ₀ + θ₁x₁ + … + θₙxₙ

    Return the prediction for one example. x holds x₁ to xₙ, so it is one entry shorter
    than theta. θᵀx is the dot product of theta with x, once x₀ = 1 is put in front.

    >>> hypothesis([3, 4], [1, 2, 10])   # 1 + 2·3 + 10·4
    47
    """
    raise NotImplementedError


def predict(X: list[list[float]], theta: list[float]) -> list[float]:
    """h = Xθ

    Return a list of m predictions: the hypothesis for each example in X.

    >>> predict([[0], [1], [2]], [1, 2])   # 1 + 2·0, 1 + 2·1 and 1 + 2·2
    [1, 3, 5]
    """
    raise NotImplementedError


def errors(X: list[list[float]], y: list[float], theta: list[float]) -> list[float]:
    """e⁽ⁱ⁾ = h(x⁽ⁱ⁾) − y⁽ⁱ⁾

    Return a list of m errors: each example's prediction minus its target.

    >>> errors([[0], [1], [2]], [2, 3, 7], [1, 1])   # 1 − 2, 2 − 3 and 3 − 7
    [-1, -1, -4]
    """
    raise NotImplementedError


def cost(X: list[list[float]], y: list[float], theta: list[float]) -> float:
    """J(θ) = 1/(2m) · Σᵢ (h(x⁽ⁱ⁾) − y⁽ⁱ⁾)²

    Return half the mean squared error: square each error, add up the squares, and
    divide by twice the number of examples.

    >>> cost([[0], [1], [2]], [2, 3, 7], [1, 1])   # errors -1, -1, -4: 18 / (2·3)
    3.0
    """
    raise NotImplementedError


def gradient(X: list[list[float]], y: list[float], theta: list[float]) -> list[float]:
    """∂J/∂θⱼ = 1/m · Σᵢ (h(x⁽ⁱ⁾) − y⁽ⁱ⁾) · xⱼ⁽ⁱ⁾

    Return a list of n + 1 partial derivatives, which are the slopes of J along each θⱼ.
    Entry j is the mean, over the examples, of the error times xⱼ. Because x₀ = 1, entry
    0 is the mean of the errors.

    In this example the errors are -1, -1 and -4. So entry 0 is (-1 - 1 - 4) / 3, and
    entry 1 is (-1·0 - 1·1 - 4·2) / 3.

    >>> gradient([[0], [1], [2]], [2, 3, 7], [1, 1])
    [-2.0, -3.0]
    """
    raise NotImplementedError


def step(theta: list[float], slope: list[float], alpha: float) -> list[float]:
    """θⱼ := θⱼ − α · ∂J/∂θⱼ, for every j at once

    Return the new theta after one step of gradient descent. slope is the gradient, with
    one entry for each of theta's, and alpha is the learning rate.

    >>> step([1, 1], [-2, -3], 0.25)   # 1 + 0.25·2 and 1 + 0.25·3
    [1.5, 1.75]
    """
    raise NotImplementedError


def gradient_descent(
    X: list[list[float]],
    y: list[float],
    theta: list[float],
    alpha: float,
    iterations: int,
) -> list[list[float]]:
    """repeat { θ := θ − α · gradient(X, y, θ) }

    Take exactly `iterations` steps from theta, and compute the gradient again for each.
    Return the path: a list of the initial theta, and then of theta after each step. So
    it has iterations + 1 entries. Store copies, made with list(theta), and never pass
    a stored one to step, which is allowed to modify its theta.

    In this example the gradient at the start is [-2, -3], and there is one step.

    >>> gradient_descent([[0], [1], [2]], [2, 3, 7], [1, 1], 0.25, 1)
    [[1, 1], [1.5, 1.75]]
    """
    raise NotImplementedError


def scale_features(
    X: list[list[float]],
) -> tuple[list[list[float]], list[float], list[float]]:
    """xⱼ := (xⱼ − μⱼ) / sⱼ, where sⱼ = √(Σᵢ (xⱼ⁽ⁱ⁾ − μⱼ)² / (m − 1))

    Replace each value by its z-score. μⱼ is the mean of feature j over the examples,
    and sⱼ is its sample standard deviation, which divides by m − 1, not by m. No
    feature will be constant. Return three things: the scaled X, a list of the n means,
    and a list of the n standard deviations.

    In this example the first feature has s = √((10² + 0² + 10²) / 2) = 10.

    >>> scale_features([[10, 5], [20, 1], [30, 3]])
    ([[-1.0, 1.0], [0.0, -1.0], [1.0, 0.0]], [20.0, 3.0], [10.0, 2.0])
    """
    raise NotImplementedError


def build_normal_equations(
    X: list[list[float]], y: list[float]
) -> tuple[list[list[float]], list[float]]:
    """XᵀXθ = Xᵀy

    The θ with the lowest cost solves this equation. You need only build its two sides.
    Form the n + 1 columns x₀, x₁, …, xₙ: x₀ is m ones, and xⱼ holds feature j of every
    example. Return two things:

    - XᵀX, a list of n + 1 rows, where entry k of row j is the dot product xⱼ·xₖ
    - Xᵀy, a list whose entry j is the dot product xⱼ·y

    In this example the columns are [1, 1, 1] and [0, 1, 2].

    >>> build_normal_equations([[0], [1], [2]], [2, 3, 7])
    ([[3, 3], [3, 5]], [12, 17])
    """
    raise NotImplementedError
