"""The Python core of cardforge.html, called as its page calls it, but by a test or a benchmark."""

import base64
import json

# Keeps the page from starting its own core, and notes how it would have.
HOLD_CORE = """window.RealWorker = Worker;
window.Worker = class extends EventTarget {
    constructor(address) { super(); window.relayAddress = address; }
    postMessage(message) { window.startMessage ??= message; }
};"""

_START = """async () => {
    while (!window.startMessage) await new Promise((done) => setTimeout(done, 20));
    const relay = new RealWorker(relayAddress);
    window.tell = (message) => new Promise((resolve) => {
        relay.onmessage = ({ data }) => data.kind !== "progress" && resolve(data);
        relay.postMessage(message);
    });
    return (await tell(startMessage)).error;
}"""
# The messages are those of web/portable/messages.d.ts. Bytes leave the page quickest as base64.
_CALL = """async (call) => {
    const { error, reply } = await tell({ kind: "call", changes: new Map(), ...call });
    if (error) throw new Error(error);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([reply.data]));
    await new Promise((done) => (reader.onload = done));
    return [reply.status, reader.result.split(",")[1]];
}"""


class PageCore:
    def __init__(self, page, html):
        self._page = page
        page.add_init_script(HOLD_CORE)
        page.goto(html.as_uri())
        error = page.evaluate(_START)
        assert not error, error

    def call(self, method, address, values=None, language="en"):
        """The body of the reply, which must be no refusal."""
        call = {"method": method, "address": address, "body": json.dumps(values or {}), "language": language}
        status, text = self._page.evaluate(_CALL, {"mayStop": "/api/print/" in address, **call})
        data = base64.b64decode(text)
        assert status == 200, data.decode()
        return data
