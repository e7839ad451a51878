"""Policies, bundled or written by users. Start with `loading.py`.

A text or table goes through `blocks`, `sections`, `wrapping`, `outline`, `statements` and `assembly`. `statements`
gives each part its role, through `sides`, `paragraphs`, `examples` and `rows`. All ask `cues` what words mean, and
`vocabulary` what they mean in the policy at hand.
"""
