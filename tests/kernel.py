"""A real kernel, spoken to as a front end would."""

from collections import defaultdict
from contextlib import contextmanager

import pytest
from jupyter_client.manager import start_new_kernel

OUTPUTS = {"stream", "display_data", "update_display_data", "execute_result", "error"}
TIMEOUT = 120


class Kernel:
    def __init__(self, client):
        self._client = client
        self._outputs, self._finished = defaultdict(list), set()

    def run(self, code, cell=None, subshell=None):
        """Runs code as the cell with a given id, and returns its outputs."""
        return self.outputs_of(self.start(code, cell, subshell))

    def start(self, code, cell=None, subshell=None):
        content = {"code": code, "silent": False, "store_history": True, "allow_stdin": True}
        content["stop_on_error"] = False
        request = self._client.session.msg(
            "execute_request", content, metadata={"cellId": cell}
        )
        if subshell:
            request["header"]["subshell_id"] = subshell
        self._client.shell_channel.send(request)
        return request["header"]["msg_id"]

    def outputs_of(self, request):
        """Waits for a cell that was started."""
        while request not in self._finished:
            message = self._client.get_iopub_msg(timeout=TIMEOUT)
            parent = message["parent_header"].get("msg_id")
            if message["content"].get("execution_state") == "idle":
                self._finished.add(parent)
            elif message["msg_type"] in OUTPUTS:
                self._outputs[parent].append(message["content"])
        return self._outputs.pop(request, [])

    def wait_for_prompt(self):
        self._client.get_stdin_msg(timeout=TIMEOUT)

    def type(self, line):
        self._client.input(line)

    def new_subshell(self):
        self._client.control_channel.send(
            self._client.session.msg("create_subshell_request", {})
        )
        reply = self._client.get_control_msg(timeout=TIMEOUT)["content"]
        return reply.get("subshell_id") or pytest.skip("this ipykernel has no subshells")


@contextmanager
def running_kernel():
    manager, client = start_new_kernel(kernel_name="python3")
    try:
        yield Kernel(client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def text_of(outputs):
    """All that a cell printed, and its error."""
    return "".join(o.get("text") or "\n".join(o.get("traceback", ())) for o in outputs)
