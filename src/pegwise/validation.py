"""Check a value from outside against a type, with pydantic."""

from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from pegwise.errors import BadInput, quoted

if TYPE_CHECKING:
    from pydantic import TypeAdapter

Shape = TypeVar("Shape")


def validated(shape: type[Shape], value: object, name: str = "", *, strict: bool = True) -> Shape:
    """The value as that type. Without `strict`, `"5"` does for 5, and the like."""
    from pydantic import ValidationError  # It is slow to import, and most commands need none.

    try:
        checked: Shape = _adapter(shape).validate_python(value, strict=strict)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        where = name or ".".join(map(str, first["loc"]))
        reason = first["msg"][0].lower() + first["msg"][1:]
        raise BadInput(f"{quoted(where)[1:-1]}: {reason}." if where else f"{reason}.") from None
    return checked


@cache
def _adapter(shape: Any) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(shape)
