"""Numerical linear algebra behind normal_equation, fit and condense."""
