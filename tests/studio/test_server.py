import asyncio
import signal
import socket
import subprocess
import sys
import threading
import types

import httpx2
import pytest

from cardforge.server.jobs import MOST_WAITING, BusyError, Job, Jobs
from cardforge.server.listener import Studio
from cardforge.studio.carrier import Cancelled, is_safe_to_cancel
from cardforge.studio.workspace import Workspace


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
        waiting = [start(lambda _, number=number: ran.append(number)) for number in range(MOST_WAITING)]
        with pytest.raises(BusyError):
            await start(lambda _: ran.append("one too many"))
        waiting[0].cancel()
        release.set()
        await asyncio.gather(first, *waiting[1:])
        with pytest.raises(asyncio.CancelledError):
            await waiting[0]

    asyncio.run(crowd())
    assert ran == list(range(1, MOST_WAITING))


def in_module(name, function):
    """The function as if it stood in the module of that name."""
    return types.FunctionType(function.__code__, {"__name__": name}, closure=function.__closure__)


@pytest.mark.parametrize("reports", [True, False])
def test_a_stuck_job_is_dropped_and_the_next_one_runs(reports):
    begun = threading.Event()

    def loop(progress):
        begun.set()
        while True:
            if reports:
                progress(1, 2)

    stuck = Job(in_module("cardforge.drawing.text", loop), "print")

    async def drop_it():
        jobs = Jobs()
        first = asyncio.ensure_future(jobs.run(stuck))
        await asyncio.to_thread(begun.wait)
        first.cancel()
        return await asyncio.wait_for(jobs.run(Job(lambda _: "printed", "print")), 60)

    assert asyncio.run(drop_it()) == "printed"
    assert isinstance(stuck.result.exception(), Cancelled)


@pytest.mark.parametrize(
    ("outer", "inner", "is_safe"),
    [
        ("cardforge.app.printing.build", "cardforge.drawing.text", True),
        ("cardforge.app.printing.build", "reportlab.pdfbase", False),
        ("importlib._bootstrap", "cardforge.drawing.text", False),
        ("cardforge.source.files", "cardforge.export.seal", False),
        ("threading", "cardforge.server.jobs", False),
    ],
)
def test_work_is_never_cancelled_within_a_library_an_import_or_a_write(outer, inner, is_safe):
    def frame(name, back=None):
        return types.SimpleNamespace(f_globals={"__name__": name}, f_back=back)

    assert is_safe_to_cancel(frame(inner, frame(outer))) is is_safe
