"""Predict house prices from 932 real sales: scale the features, then descend.

The sales were reported by the Sacramento Bee: see data/NOTICE.txt.
"""

import math
import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent
sys.path.insert(0, str(EXAMPLES.parent))  # find linreg without installing it

from linreg import fit, load_csv, normal_equation, r_squared, standardize

features = ["sqft", "beds", "baths"]
X, y = load_csv(EXAMPLES / "data" / "sacramento.csv", features, target="price")

scaled = standardize(X)  # sqft is in the thousands, and beds and baths are not
alpha, ITERATIONS = 0.3, 400
run = fit(scaled.X, y, alpha=alpha, iterations=ITERATIONS)
theta = scaled.unscale_theta(run.theta)  # back to dollars per sqft, bed and bath

print(f"{len(y)} Sacramento house sales, with their features standardized.")
print(f"After {ITERATIONS} steps with alpha = {alpha}, in dollars:\n")
print(f"{'theta':<10}{'gradient descent':>18}{'normal equation':>18}")
names = ["intercept", *features]
for name, descent_value, equation_value in zip(names, theta, normal_equation(X, y)):
    print(f"{name:<10}{descent_value:>18,.2f}{equation_value:>18,.2f}")

print("\nThe theta for beds is negative because each theta holds the other features")
print("fixed: one more bedroom in the same floor area means smaller rooms.\n")

J = run.costs[-1]
print(f"J = {J:,.0f}. It is so large because it is in dollars squared.")
print("The square root of 2J is the root mean squared error (RMSE), which is the size")
print(f"of a typical error: ${math.sqrt(2 * J):,.0f} a house.\n")

R2 = r_squared(X, y, theta)
print(f"R^2 = {R2:.6f}. The three features explain {R2:.0%} of the variance:")
print(f"the squared errors are {R2:.0%} smaller than if we predicted the mean for")
print("every house. The rest may come from what we left out, such as the street.\n")

sqft, beds, baths = house = [1650, 3, 2]
[price] = run.predict(scaled.scale([house]))  # scaled just as the examples were
print(f"A new house of {sqft} sqft, {beds} beds and {baths} baths: ${price:,.0f}")
