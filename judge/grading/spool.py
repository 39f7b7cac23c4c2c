"""Records that wait in a temporary file, so that a big pile takes little memory."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

import msgspec


class Place(NamedTuple):
    start: int
    length: int


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def put(self, record: object) -> Place:
        place = Place(self._file.tell(), self._file.write(msgspec.json.encode(record)))
        self._file.flush()
        return place

    def get[T](self, place: Place, shape: type[T]) -> T:
        return msgspec.json.decode(self.json(place), type=shape)

    def json(self, place: Place) -> bytes:
        return os.pread(self._file.fileno(), place.length, place.start)


@contextlib.contextmanager
def open_spool(folder: Path) -> Iterator[Spool]:
    with tempfile.TemporaryFile(dir=folder) as file:
        yield Spool(file)
