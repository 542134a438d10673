"""Brings the fields of an earlier release's file up to today's format."""

VERSION = 2

_SLOTS_RENAMED_IN_2 = {"arcade": "run:master:0", "pack:": "pack:master"}


def migrated(fields: dict[str, object]) -> dict[str, object]:
    """A file whose version is damaged is migrated too, since no step harms newer fields."""
    version = fields.get("version")
    if version == VERSION:
        return fields
    fields = dict(fields)
    if "high_scores" in fields:
        fields["tables"] = {"master": fields.pop("high_scores")}
    if isinstance(slots := fields.get("slots"), dict):
        fields["slots"] = {_SLOTS_RENAMED_IN_2.get(slot, slot): slots[slot] for slot in slots}
    if type(version) is int and version == 1:
        fields["version"] = VERSION
    return fields
