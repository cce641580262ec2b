"""Made-up bodies for the formulas, written as beginners write them."""

CORRECT = [
    ("hypothesis", "return theta[0] + sum(t * v for t, v in zip(theta[1:], x))"),
    (
        "hypothesis",
        """
        x = [1.0] + x
        total = 0
        for j in range(len(x)):
            total += theta[j] * x[j]
        return total
        """,
    ),
    ("predict", "return tuple(hypothesis(x, theta=theta) for x in X)"),
    (
        "errors",
        """
        h = predict(X, theta)
        for i in range(len(h)):
            h[i] -= y[i]
        return h
        """,
    ),
    (
        "errors",
        """
        from array import array
        return array("d", [h_i - y_i for h_i, y_i in zip(predict(X, theta), y)])
        """,
    ),
    (
        "cost",
        """
        e = errors(X, y, theta)
        for i in range(len(e)):
            e[i] = e[i] ** 2
        return sum(e) / (2 * len(e))
        """,
    ),
    (
        "cost",
        """
        from .hypothesis import hypothesis
        total = 0
        for i in range(len(y)):
            total += (y[i] - hypothesis(X[i], theta)) ** 2
        return 1 / (2 * len(y)) * total
        """,
    ),
    (
        "gradient",
        """
        e, Xt = errors(X, y, theta), columns(X)
        for x_j in Xt:
            for i in range(len(e)):
                x_j[i] *= e[i]
        return [sum(x_j) / len(e) for x_j in Xt]
        """,
    ),
    (
        "gradient",
        """
        print("θ is", theta)
        e = errors(X=X, y=y, theta=theta)
        return tuple(dot(e, x_j) / len(y) for x_j in columns(X))
        """,
    ),
    (
        "step",
        """
        for j in range(len(theta)):
            theta[j] -= alpha * slope[j]
        return theta
        """,
    ),
    (
        "step",
        """
        for j in range(len(theta)):
            slope[j] = theta[j] - alpha * slope[j]
        return slope
        """,
    ),
    (
        "step",
        """
        class Array(tuple):  # like NumPy's, its == with a list has no truth value
            def __eq__(self, other):
                raise ValueError("The truth value of an array is ambiguous.")
        return Array(t - alpha * s for t, s in zip(theta, slope))
        """,
    ),
    (
        "cost",
        """
        class Array(tuple):
            def __eq__(self, other):
                raise ValueError("The truth value of an array is ambiguous.")
        return sum(e**2 for e in errors(X, y, Array(theta))) / (2 * len(y))
        """,
    ),
    (
        "normal_equation",
        """
        Xt = columns(X)
        XtX = [[dot(a, b) for b in Xt] for a in Xt]
        return solve(XtX, [dot(a, y) for a in Xt])
        """,
    ),
    (
        "build_normal_equations",
        "return compute_gram_matrix(columns(X)), [dot(x_j, y) for x_j in columns(X)]",
    ),
    ("gradient", "return [dot(errors(X, y, theta), x) / len(y) for x in columns(X=X)]"),
    ("dot", "return sum(a[i] * b[i] for i in range(len(a)))"),
    ("dot", "return math.fsum(map(mul, a, b))"),
    ("dot", "return sum(map(mul, a, b)) if a else 0.0"),  # as NumPy's does
    ("dot", "return sum(map(mul, a[1:], b[1:]), start=a[0] * b[0])"),
    ("columns", "return [[1] * len(X), *zip(*X)]"),
    ("columns", "return list(zip(*([1, *x] for x in X)))"),
    ("compute_gram_matrix", "return [[dot(a, b) for b in vectors] for a in vectors]"),
    (
        "compute_gram_matrix",
        "return [[float(dot(a, b)) for b in vectors] for a in vectors]",
    ),
    (
        "descend",
        """
        while True:
            yield theta
            theta = step(theta, gradient_of(theta), alpha)
        """,
    ),
    (
        "take_steps",
        """
        path, costs = [theta[:]], [cost(X, y, theta)]
        while len(path) - 1 != iterations and math.isfinite(costs[-1]):
            for j, slope_j in enumerate(gradient(X, y, theta)):
                theta[j] -= alpha * slope_j
            path.append(theta[:])
            costs.append(cost(X, y, theta))
            if iterations is None:
                if has_risen(X, path, costs) or has_settled(X, y, path):
                    break
        return [path, costs]
        """,
    ),
]

ONE_FEATURE = [
    ("hypothesis", "return theta[0] + theta[1] * x[0]"),
    ("predict", "return [theta[0] + theta[1] * x[0] for x in X]"),
    ("errors", "return [theta[0] + theta[1] * x[0] - y_i for x, y_i in zip(X, y)]"),
    (
        "cost",
        """
        total = sum((theta[0] + theta[1] * x[0] - y_i) ** 2 for x, y_i in zip(X, y))
        return total / (2 * len(y))
        """,
    ),
    (
        "gradient",
        """
        e, m = errors(X, y, theta), len(y)
        return [sum(e) / m, sum(e_i * x[0] for e_i, x in zip(e, X)) / m]
        """,
    ),
    ("step", "return [theta[0] - alpha * slope[0], theta[1] - alpha * slope[1]]"),
    (
        "normal_equation",
        """
        xs, m = [x[0] for x in X], len(y)
        b = (m * dot(xs, y) - sum(xs) * sum(y)) / (m * dot(xs, xs) - sum(xs) ** 2)
        return [(sum(y) - b * sum(xs)) / m, b]
        """,
    ),
]

WRONG_RESULTS = [
    ("hypothesis", "return sum(t * v for t, v in zip(theta, x))"),
    ("hypothesis", "return dot(theta, [*x, 1])"),
    ("hypothesis", "return theta[0] + sum(theta[x.index(v) + 1] * v for v in x)"),
    ("hypothesis", "return round(dot(theta, [1, *x]), 4)"),
    ("predict", "for x in X:\n    return [hypothesis(x, theta)]"),
    ("predict", "return (hypothesis(x, theta) for x in X)"),
    ("predict", "return [round(hypothesis(x, theta), 2) for x in X]"),
    ("errors", "return [round(h - y_i, 2) for h, y_i in zip(predict(X, theta), y)]"),
    ("errors", "return [y_i - h_i for h_i, y_i in zip(predict(X, theta), y)]"),
    ("errors", "return [abs(h_i - y_i) for h_i, y_i in zip(predict(X, theta), y)]"),
    ("errors", "return [predict([x], theta)[0] - y[X.index(x)] for x in X]"),
    ("cost", "return 1 / 2 * len(y) * sum(e**2 for e in errors(X, y, theta))"),
    ("cost", "return sum(errors(X, y, theta)) ** 2 / (2 * len(y))"),
    ("cost", "return sum(e**2 for e in errors(X, y, theta)) // (2 * len(y))"),
    ("cost", "return sum(e**2 for e in errors(X, y, theta)) / (2 * len(theta))"),
    ("cost", "return sum(e**2 for e in errors(X, y, theta)) / 6"),
    ("gradient", "return [sum(errors(X, y, theta)) / len(y) for _ in theta]"),
    ("gradient", "return [dot(errors(X, y, theta), x_j) / len(y) for x_j in zip(*X)]"),
    ("step", "return [t - alpha * slope[theta.index(t)] for t in theta]"),
    ("step", "return [(t - alpha) * s for t, s in zip(theta, slope)]"),
    ("normal_equation", "return solve(*build_normal_equations(X, y))"),  # in Decimals
    (
        "normal_equation",
        "return [round(float(t), 6) for t in solve(*build_normal_equations(X, y))]",
    ),
    ("dot", "return round(sum(map(mul, a, b)), 6)"),
    ("dot", "return sum(p * b[a.index(p)] for p in a)"),
    ("columns", "return [*map(list, zip(*X)), [1] * len(X)]"),
    ("hypothesis", "return round(dot(theta, [1, *x]), 6)"),
    ("errors", "return [round(h - y_i, 6) for h, y_i in zip(predict(X, theta), y)]"),
    ("errors", "return [predict(X, theta)[y.index(y_i)] - y_i for y_i in y]"),
    ("cost", "return sum({e**2 for e in errors(X, y, theta)}) / (2 * len(y))"),
    (
        "gradient",
        "return [abs(dot(errors(X, y, theta), x) / len(y)) for x in columns(X)]",
    ),
    ("step", "return [round(t - alpha * s, 6) for t, s in zip(theta, slope)]"),
    (
        "descend",
        """
        slope = gradient_of(theta)
        while True:
            yield theta
            theta = step(theta, slope, alpha)
        """,
    ),
    (
        "descend",
        """
        for _ in range(1000):
            yield theta
            theta = step(theta, gradient_of(theta), alpha)
        """,
    ),
    ("descend", "return [theta, step(theta, gradient_of(theta), alpha)]"),
    (
        "build_normal_equations",
        "return compute_gram_matrix(X), [dot(x_j, y) for x_j in columns(X)]",
    ),
]

# These are correct for one feature and for two.
TWO_FEATURES = [
    ("dot", "return sum(map(mul, a[:3], b[:3]))"),
    ("columns", "return [[1] * len(X), *map(list, zip(*X))][:3]"),
    ("hypothesis", "return dot(theta[:3], [1, *x[:2]])"),
    ("predict", "return [hypothesis(x[:2], theta[:3]) for x in X]"),
    ("errors", "return [predict([x[:2]], theta[:3])[0] - v for x, v in zip(X, y)]"),
    (
        "cost",
        "e = errors([x[:2] for x in X], y, theta[:3])\nreturn dot(e, e) / 2 / len(y)",
    ),
    (
        "gradient",
        "return [dot(errors(X, y, theta), x) / len(y) for x in columns(X)[:3]]",
    ),
    ("step", "return [t - alpha * s for t, s in zip(theta[:3], slope)]"),
    (
        "compute_gram_matrix",
        "return [[dot(a, b) for b in vectors[:3]] for a in vectors[:3]]",
    ),
    (
        "build_normal_equations",
        """
        Xt = columns(X)[:3]
        return compute_gram_matrix(Xt), [dot(x_j, y) for x_j in Xt]
        """,
    ),
    (
        "normal_equation",
        "return [*map(float, solve(*build_normal_equations([x[:2] for x in X], y)))]",
    ),
]
