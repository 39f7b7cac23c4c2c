"""The outcome of one thing that `judge verify` checks."""

from typing import Literal

from msgspec import Struct


class Check(Struct, frozen=True):
    outcome: Literal["ok", "failed", "warning", "skipped"]
    subject: str
    detail: str


def checked(subject: str, fault: str, otherwise: str) -> Check:
    """It fails if there is a `fault`."""
    return Check("failed", subject, fault) if fault else Check("ok", subject, otherwise)
