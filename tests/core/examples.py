from hypothesis import settings


def examples(count):
    """So many on CPython, and as much fewer in the browser as its profile has."""
    return settings(max_examples=max(3, count * settings.default.max_examples // 100))
