"""`gmscreen`, with one more script at the head of each page, which notes errors. WebKit's driver has no log of them."""

from gmscreen.__main__ import run
from gmscreen.web import pages

# The notes outlast a reload. A script that fails to load is only heard of while capturing.
WATCH = b"""{
    const store = sessionStorage, log = console.error;
    const note = words => store.setItem("errors", `${store.getItem("errors") || ""}${words}\\n`);
    addEventListener("error", event => note(
        event.message ? `${event.message} (${event.filename}:${event.lineno})` : `${event.target.outerHTML} failed`
    ), true);
    addEventListener("unhandledrejection", event => note(event.reason));
    addEventListener("securitypolicyviolation", event => note(`${event.violatedDirective} bars ${event.blockedURI}`));
    console.error = (...said) => { note(said.join(" ")); log(...said); };
}"""

if __name__ == "__main__":
    served = pages._static()
    served["watch.js"] = WATCH
    for name in served:
        if name.endswith(".html"):
            served[name] = served[name].replace(b"<title>", b'<script src="{base}watch.js"></script><title>')
    run()
