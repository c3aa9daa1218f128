"""The science families."""

from oracle.science import biology, chemistry, electricity, mechanics, quantities

__all__ = ["biology", "chemistry", "electricity", "mechanics", "quantities"]
