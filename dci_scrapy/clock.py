"""The one place that reads the time."""

import os
from datetime import UTC, datetime


def now() -> datetime:
    """`DCI_NOW`, an ISO time, stands in for the clock in simulations and tests."""
    fixed = os.environ.get("DCI_NOW")
    return datetime.fromisoformat(fixed).astimezone(UTC) if fixed else datetime.now(UTC)
