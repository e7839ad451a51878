"""A moderation policy with clauses of every kind, for all of its rules and for one."""

import textwrap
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


def saved(text, name="forum.md"):
    Path(name).write_text(textwrap.dedent(text), encoding="utf-8")
    return load_policy(name)


def parts(text, name="forum.md"):
    """Each part on a line: a rule as it is, and a clause after its role and before the numbers of its rules."""
    policy = saved(text, name)
    numbers = {rule.id: number for number, rule in enumerate(policy.rules, 1)}

    def line(role, clause):
        return f"{role} {clause.wording}" + "".join(f" #{numbers[rule_id]}" for rule_id in clause.rules)

    return [
        *(rule.text for rule in policy.rules),
        *([f"PURPOSE {policy.purpose}"] if policy.purpose else []),
        *(line("TERM", clause) for clause in policy.definitions),
        *(line("ALLOWED", clause) for clause in policy.permissions),
        *(line(clause.label.upper(), clause) for clause in policy.examples),
    ]
