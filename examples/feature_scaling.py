"""The same descent before and after scaling the feature, on 932 real house sales.

The sales were reported by the Sacramento Bee: see data/NOTICE.txt.
"""

import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent
sys.path.insert(0, str(EXAMPLES.parent))  # find linreg without installing it

from linreg import cost, fit, load_csv, normal_equation, plot_contours, standardize

X, y = load_csv(EXAMPLES / "data" / "sacramento.csv", "sqft", target="price")
scaled = standardize(X)
ITERATIONS = 60
guess = [400_000, 0]  # every house costs the same: one flat line, scaled or not

# Without scaling, alpha must be tiny: at 1e-6, descent diverges.
before = fit(X, y, alpha=1e-7, iterations=ITERATIONS, theta=guess)
after = fit(scaled.X, y, alpha=0.3, iterations=ITERATIONS, theta=guess)

print(f"Both descents start by guessing ${guess[0]:,} for every house.")
print(f"After {ITERATIONS} steps, in dollars and dollars per square foot:\n")
print(f"{'':20}{'theta0':>12}{'theta1':>10}{'J':>16}")
for name, theta in [
    (f"raw, alpha = {before.alpha}", before.theta),
    (f"scaled, alpha = {after.alpha}", scaled.unscale_theta(after.theta)),
    ("the true minimum", normal_equation(X, y)),
]:
    print(f"{name:20}{theta[0]:12,.2f}{theta[1]:10.2f}{cost(X, y, theta):16,.0f}")

[mean], [std] = scaled.mean, scaled.std
print(f"\nx1 is about {mean:,.0f} times x0, so a stable alpha for theta1 barely moves")
print("theta0. The raw descent is stuck on a line that makes big houses cheaper.")
print(f"With the z-score, (x - {mean:,.0f}) / {std:,.0f}, one alpha suits both.\n")

house = [[1650]]
[correct], [wrong] = after.predict(scaled.scale(house)), after.predict(house)
print(f"theta now expects scaled sizes. For a new house of {house[0][0]} square feet:")
print(f"  scaled with the same mean and std: ${correct:,.0f}")
print(f"  left unscaled, by mistake:         ${wrong:,.0f}\n")

for name, figure in {
    "before": plot_contours(X, y, before.path, title="Unscaled: long, narrow contours"),
    "after": plot_contours(scaled.X, y, after.path, title="Scaled: circular contours"),
}.items():
    figure_path = EXAMPLES / "figures" / f"feature_scaling_{name}.svg"
    figure.save(figure_path)
    print("Figure saved at", figure_path.as_uri())
