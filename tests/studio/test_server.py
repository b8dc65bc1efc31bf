import asyncio
import json
import signal
import socket
import subprocess
import sys
import threading

import httpx2
import pytest

from cardforge.base.cancellation import Cancelled
from cardforge.server.jobs import MAX_WAITING, BusyError, Job, Jobs
from cardforge.server.listener import Studio
from cardforge.studio.dispatch import Request
from cardforge.studio.workspace import Workspace
from tests.support.studio_calls import studio_on


def test_a_port_in_use_gets_another_on_the_loopback_address(deck_file):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        wanted = taken.getsockname()[1]
        studio = Studio(Workspace(deck_file), wanted)
    with studio.listener:
        assert studio.listener.getsockname() == ("127.0.0.1", studio.port)
    assert studio.port != wanted


def test_an_answer_is_sent_without_waiting_for_a_fuller_packet(deck_file):
    studio = Studio(Workspace(deck_file), 0)
    with (
        studio.listener,
        socket.create_connection(("127.0.0.1", studio.port)),
        studio.listener.accept()[0] as served,
    ):
        assert served.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send Ctrl-C to one process alone")
def test_the_command_serves_until_ctrl_c_though_a_request_is_open(deck_file):
    command = [sys.executable, "-m", "cardforge", "studio", str(deck_file), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = httpx2.URL(process.stdout.readline().split()[-1])
            with socket.create_connection((address.host, address.port)) as unfinished:
                unfinished.sendall(b"GET / HTTP/1.1\r\n")
                assert (
                    httpx2.get(address.join("api/deck"), trust_env=False, timeout=60).json()["title"]
                    == "Friday Race"
                )
                process.send_signal(signal.SIGINT)
                assert (process.wait(30), process.stderr.read()) == (0, "")
        finally:
            process.kill()


def test_a_deck_that_is_not_there_stops_the_command(cardforge):
    result = cardforge("studio", "nowhere.yaml", "--no-browser")
    assert (result.exit_code, "no such file" in result.output) == (1, True)


def test_waiting_work_is_capped_and_what_is_abandoned_is_skipped():
    release, ran = threading.Event(), []

    async def crowd():
        jobs = Jobs()

        def start(work):
            return asyncio.ensure_future(jobs.run(Job(work, "print")))

        first = start(lambda _: release.wait())
        waiting = [start(lambda _, number=number: ran.append(number)) for number in range(MAX_WAITING)]
        with pytest.raises(BusyError):
            await start(lambda _: ran.append("one too many"))
        waiting[0].cancel()
        release.set()
        await asyncio.gather(first, *waiting[1:])
        with pytest.raises(asyncio.CancelledError):
            await waiting[0]

    asyncio.run(crowd())
    assert ran == list(range(1, MAX_WAITING))


def test_a_dropped_job_ends_and_the_next_one_runs():
    begun = threading.Event()

    def loop(job):
        begun.set()
        while not job.is_dropped:
            job.report(1, 2)
        raise Cancelled

    stuck = Job(loop, "print")

    async def drop_it():
        jobs = Jobs()
        first = asyncio.ensure_future(jobs.run(stuck))
        await asyncio.to_thread(begun.wait)
        first.cancel()
        return await asyncio.wait_for(jobs.run(Job(lambda _: "printed", "print")), 60)

    assert asyncio.run(drop_it()) == "printed"
    assert isinstance(stuck.result.exception(), Cancelled)


@pytest.mark.parametrize(
    ("path", "values"),
    [
        ("/api/draft/count", {"keys": {"equation": "XXVIII+XIV=LXXI", "move": 3}}),
        ("/api/draft/count", {"keys": {"heap": 14, "goal": {"squares": 5}}}),
        ("/api/draft/suggestions", {"keys": {"equation": "19+3=8"}}),
        ("/api/print/download", {"piece": "answers"}),
        ("/api/print/download", {"piece": "class", "class_size": 42, "lesson": 40}),
        ("/api/practice", {}),
    ],
)
def test_long_work_keeps_looking_at_its_flag_and_can_be_begun_again(empty_folder, path, values):
    dispatcher, looks = studio_on()[0], iter([False, False, True])
    dispatcher.handle(Request("GET", "/api/deck/findings", {}))
    with pytest.raises(Cancelled):
        dispatcher.handle(Request("POST", path, {}, json.dumps(values).encode(), is_dropped=looks.__next__))
    assert dispatcher.handle(Request("POST", path, {}, json.dumps(values).encode())).status == 200
