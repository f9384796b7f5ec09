"""Holding today's answers against those of a release."""


def trimmed_to(old, new):
    """`new` without the fields that were added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: trimmed_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [trimmed_to(*pair) for pair in zip(old, new)]
    return new
