"""A moderation policy with clauses of every kind, for all of its rules and for one."""

from pathlib import Path

from mlbench.regulations import load_policy

FOR_ALL = "Cooks meet here.", "Member: one who has signed up", "Recipes of any kind", "Nice soup"
FOR_ADS = "Shop: a site that takes orders", "Honest reviews", "Buy our pans today"
GENERAL_VIOLATION = "Buy this, you fool"

_TEXT = """\
# Forum policy
Cooks meet here.
## Definitions
- **Member**: one who has signed up
## Ads
### Definitions
- **Shop**: a site that takes orders
### Flag
- Links to a shop
### Do not flag
- Honest reviews
### Examples
- "Buy our pans today" → flag
## Abuse
- Do not insult a member.
## Allowed
- Recipes of any kind
## Examples
- "Nice soup" → safe
- "Buy this, you fool" → unsafe
"""


def forum_policy():
    Path("forum.md").write_text(_TEXT, encoding="utf-8")
    return load_policy("forum.md")
