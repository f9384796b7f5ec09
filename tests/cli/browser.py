"""Opening a page in Chromium."""
import json
import os
import shutil
import subprocess
import time


def chromium(steward):
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    return [shutil.which("chromium"), "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
            "--disable-sync", "--disable-background-networking", "--disable-component-update",
            f"--user-data-dir={steward.folder}/profile", *as_root]


def browse(steward, page, *options):
    return subprocess.run([*chromium(steward), *options, (steward.folder / page).as_uri()], cwd=steward.folder,
                          capture_output=True, text=True, check=True, timeout=120).stdout


class Window:
    """A page that stays open, driven through the DevTools protocol on Chromium's file descriptors 3 and 4."""

    def __init__(self, steward):
        self.folder = steward.folder
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *chromium(steward),
             "--remote-debugging-pipe"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            bufsize=0)
        self.unread, self.calls, self.session = b"", 0, {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.stdin.close()
        self.process.wait(timeout=60)
        self.process.stdout.close()

    def call(self, method, **parameters):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                part = self.process.stdout.read(1 << 20)
                assert part, "Chromium has ended"
                self.unread += part
            message, _, self.unread = self.unread.partition(b"\0")
            if (answer := json.loads(message)).get("id") == self.calls:
                return answer.get("result", {})

    def value(self, script):
        return self.call("Runtime.evaluate", expression=script, returnByValue=True).get("result", {}).get("value")

    def until(self, script):
        end = time.monotonic() + 60
        while not (value := self.value(script)):
            assert time.monotonic() < end, (script, self.text())
            time.sleep(0.05)
        return value

    def open(self, page, width=1920, height=1080):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)
        self.value("window.isOld = true")
        self.call("Page.navigate", url=(self.folder / page).as_uri())
        self.until("!window.isOld && document.readyState === 'complete'")

    def text(self):
        return self.value("document.body.innerText")

    def until_shown(self, text):
        self.until(f"document.body.innerText.includes({json.dumps(text)})")

    def press(self, key):
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key)
