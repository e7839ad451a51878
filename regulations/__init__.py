"""Laws and policies. Start with `reading.py` (a law to its articles) or `policies/loading.py` (a spec to a policy)."""

from .catalogue import catalogue, identify
from .law import Article, Law
from .policies.approving import approve_rules
from .policies.loading import GENERAL, PolicySpec, bundled_policy, load_policy, merge_policies
from .reading import read_law
from .selection import select_articles

__all__ = [
    "GENERAL",
    "Article",
    "Law",
    "PolicySpec",
    "approve_rules",
    "bundled_policy",
    "catalogue",
    "identify",
    "load_policy",
    "merge_policies",
    "read_law",
    "select_articles",
]
