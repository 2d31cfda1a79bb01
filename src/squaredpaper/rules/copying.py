"""`dataclasses.replace`, several times faster: every move makes half a dozen changed copies.

It is only for dataclasses that hold nothing but their fields: no slots, cached properties or
`__post_init__`. The type checker sees the original, and so still checks each change.
`python -m benchmarks.copying` shows what it saves.
"""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(original, /, **changes):
        fields = original.__dict__ | changes
        if len(fields) != len(original.__dataclass_fields__):
            raise TypeError(f"not the fields of {type(original).__name__}: {sorted(fields)}")
        copy = object.__new__(type(original))
        object.__setattr__(copy, "__dict__", fields)
        return copy
