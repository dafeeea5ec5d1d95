import asyncio
import threading
from contextlib import closing
from functools import partial

from qabot.connectors.server.back_room import BackRoom


def test_each_caller_gets_its_own_result_or_error():
    async def divide():
        with closing(BackRoom(2)) as room:
            texts = ["none", *map(str, range(200))]
            shares = [room.do(partial(int, text), partial(divmod, 1000)) for text in texts]
            return await asyncio.gather(*shares, return_exceptions=True)

    unread, undivided, *shares = asyncio.run(divide())
    assert (type(unread), type(undivided)) == (ValueError, ZeroDivisionError)
    assert shares == [divmod(1000, by) for by in range(1, 200)]


def test_slow_work_holds_back_no_finished_result_and_cancelled_work_is_skipped():
    start, finish, done = threading.Event(), threading.Event(), []

    async def queue_up():
        with closing(BackRoom(1)) as room:
            quick, slow = room.do(start.wait, bool), room.do(lambda: 30, finish.wait)
            room.do(str, done.append).cancel()
            start.set()
            await quick
            finish.set()
            return await slow

    assert asyncio.run(queue_up())
    assert done == []
