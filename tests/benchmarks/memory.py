"""The heaps over a thousand edits."""

from tests.benchmarks.bench import long_match

KEEP_WASM_MEMORY = """const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    window.wasmMemory ??= instance.exports?.memory ?? imports?.env?.memory;
    return instance;
};"""

# Each edit opens the last deal, replaces a digit and saves, through the page's own controls.
EDIT = """async ([from, to]) => {
    const find = (part) => document.querySelector(`main:not([aria-hidden=true]) ${part}`);
    const shown = async (selector) => {
        while (!find(selector)) await new Promise((go) => setTimeout(go));
        return find(selector);
    };
    const press = (key) =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const revision = () => JSON.parse(localStorage.getItem("romme:open")).revision;
    const before = revision();
    for (let edit = from; edit < to; edit++) {
        (await shown("tr.deal:last-child")).click();
        await shown(".keypad");
        for (const key of ["Backspace", String(1 + (edit % 9)), "Enter"]) press(key);
        await shown(".sheet .saved");
    }
    if (revision() - before < to - from) throw new Error("Some edits were not saved");
}"""


def measure(bench):
    device, _ = bench.installed(long_match(30))
    page = device.visit(init_script=KEEP_WASM_MEMORY)
    rows = [["After edit", "JavaScript heap", "WebAssembly memory"]]
    done = 0
    for edits in (100, 400, 700, 1000):
        page.evaluate(EDIT, [done, edits])
        done = edits
        for _ in range(2):
            device.debugger.send("HeapProfiler.collectGarbage")
        heap = device.debugger.send("Runtime.getHeapUsage")["usedSize"]
        wasm = page.evaluate("wasmMemory.buffer.byteLength")
        rows.append([f"{edits:,}", f"{heap / 1e6:.2f} MB", f"{wasm / 1e6:.2f} MB"])
    device.close()
    return rows
