"""The version that records and board files share."""

from collections.abc import Mapping

from squaredpaper.rules.errors import RuleError, shown

FORMAT = 1


def read_fields(written: object, required: tuple[str, ...]) -> Mapping[str, object]:
    """The fields of a record or board file, once its format is known to be one that we read."""
    if not isinstance(written, Mapping):
        raise RuleError("rule.record.not_an_object", value=shown(written))
    version = written.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise RuleError("rule.record.unreadable_format", value=shown(version))
    if version > FORMAT:
        raise RuleError("rule.record.newer", value=shown(version), known=FORMAT)
    for name in required:
        if name not in written:
            raise RuleError("rule.record.missing", field=name)
    return written
