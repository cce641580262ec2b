"""fit's convergence tests, its error messages, Fit and ConvergenceError."""
