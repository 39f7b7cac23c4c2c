"""A process that grades one order after another, and never outlives whoever started it."""

import gc
import os
import queue
import sys
import threading
import traceback
from multiprocessing.connection import Connection

import msgspec

from judge.api import Feedback
from judge.errors import JudgeError, UserError
from judge.grading.marking import first_round, second_round
from judge.grading.orders import Order, Reply, unpack, with_original_paths
from judge.runner.job import Job


def serve(connection: Connection) -> None:
    gc.freeze()  # what was imported stays, and need not be searched for garbage
    gc.set_threshold(100_000)
    orders: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[connection, orders], daemon=True).start()
    while True:
        connection.send_bytes(with_original_paths(_answer(orders.get())))


def _listen(connection: Connection, orders: queue.SimpleQueue[bytes]) -> None:
    try:
        while True:
            orders.put(connection.recv_bytes())
    finally:
        os._exit(0)  # even part-way through an order: the sandbox then clears up by itself


def _answer(data: bytes) -> bytes:
    try:
        order = msgspec.msgpack.decode(data, type=Order)
        job = Job("", order.source, unpack(order.packed), order.settings)
        if order.feedback:
            feedback = msgspec.json.decode(order.feedback, type=Feedback)
            return msgspec.json.encode(Reply(graded=second_round(job, feedback)))
        return msgspec.json.encode(Reply(feedback=first_round(job)))
    except (UserError, JudgeError, OSError) as error:
        cause = str(error).replace("\n", " ") or repr(error)
    except Exception as error:
        if os.environ.get("JUDGE_DEBUG"):
            traceback.print_exc()
        cause = f"internal error: {error!r}"
    return msgspec.json.encode(Reply(failure=cause))


if __name__ == "__main__":
    serve(Connection(int(sys.argv[1])))
