"""Critical hits: where one lands, how bad it is, and what it does.

`resolve.resolve` is the way in. It takes a `Blow` and an `Anatomy`, and gives a `Critical`.
"""
