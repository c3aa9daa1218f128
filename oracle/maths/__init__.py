"""The maths families."""

from oracle.maths import calculus, data, equations, geometry, number, proportion, trigonometry

__all__ = ["calculus", "data", "equations", "geometry", "number", "proportion", "trigonometry"]
