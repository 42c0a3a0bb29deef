"""Tags of more than 64 bits, for a fight of very many creatures, as a type that Numba knows.

They can be combined with each other and with integers, and tested, and nothing else.
"""

import operator
from functools import wraps
from typing import Any

from numba import types
from numba.extending import intrinsic, lower_cast, models, overload, register_model


class WideTags(types.Type):  # type: ignore[misc]
    def __init__(self, bitwidth: int) -> None:
        self.bitwidth = bitwidth
        super().__init__(f"tags{bitwidth}")

    def unify(self, context: Any, other: Any) -> Any:
        return self if isinstance(other, types.Integer | types.Boolean) else None


def _widen(context: Any, builder: Any, given: Any, wanted: Any, value: Any) -> Any:
    extend = builder.zext if isinstance(given, types.Boolean) else builder.sext
    return extend(value, context.get_value_type(wanted))


def _has_any(_: Any, tags: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.icmp_unsigned("!=", arguments[0], arguments[0].type(0))

    return types.boolean(tags), emit


def _bitwise(instruction: str) -> Any:
    def typer(_: Any, left: Any, right: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            given = zip(arguments, signature.args, strict=True)
            widened = (context.cast(builder, value, own, tags) for value, own in given)
            return getattr(builder, instruction)(*widened)

        tags = left if isinstance(left, WideTags) else right
        return tags(left, right), emit

    return intrinsic(typer)


def _define(operation: Any, meaning: Any) -> None:
    @wraps(meaning)
    def where_wide(*given: Any) -> Any:
        return meaning if any(isinstance(each, WideTags) for each in given) else None

    overload(operation)(where_wide)


register_model(WideTags)(models.IntegerModel)
lower_cast(types.Integer, WideTags)(_widen)
lower_cast(types.Boolean, WideTags)(_widen)

_any, _and, _or, _xor = intrinsic(_has_any), _bitwise("and_"), _bitwise("or_"), _bitwise("xor")
_define(bool, lambda tags: _any(tags))
_define(operator.not_, lambda tags: not _any(tags))
_define(operator.and_, lambda left, right: _and(left, right))
_define(operator.iand, lambda left, right: _and(left, right))
_define(operator.or_, lambda left, right: _or(left, right))
_define(operator.ior, lambda left, right: _or(left, right))
_define(operator.eq, lambda left, right: not _xor(left, right))
_define(operator.ne, lambda left, right: bool(_xor(left, right)))
