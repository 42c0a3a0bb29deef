"""Critical hits: where one lands, how bad it is, and what it does.

Start at `resolve.resolve`, which takes a `BlowProfile` and an `Anatomy` and returns a
`CriticalHit`.
"""
