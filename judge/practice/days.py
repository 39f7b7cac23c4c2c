"""Days of practice, and words for times."""

import time
from datetime import date, datetime, timedelta

DAY_BEGINS = timedelta(hours=4)  # an evening that runs past midnight is still one day


def day_of(at: float) -> date:
    return (datetime.fromtimestamp(at) - DAY_BEGINS).date()


def today() -> date:
    return day_of(time.time())


def on_day(day: date) -> str:
    """Such as "tomorrow" or "on Fri 8 Jan"."""
    offset = (day - today()).days
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    year = f" {day.year}" if abs(offset) > 180 else ""
    return near.get(offset) or f"on {day:%a} {day.day} {day:%b}{year}"


def span(seconds: float) -> str:
    minutes, seconds = divmod(max(round(seconds), 0), 60)
    hours, minutes = divmod(minutes, 60)
    if hours >= 48:
        return f"{hours // 24} days"
    if hours:
        return f"{hours} h {minutes} min"
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"
