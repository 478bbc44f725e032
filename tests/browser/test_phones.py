"""The app against stand-ins that refuse what WebKit on an iPhone is documented to refuse."""

import base64
import hashlib
import json

from PIL import Image
from playwright.sync_api import expect

from tests.browser.drawn_hands import fan, jpeg
from tests.browser.harness import IPHONE, expect_value, wait_for_engine
from tests.browser.scorer import button, enter_deal, match_data, menu, pick, seed_script, tap
from web.build.tools import WEB

SLOW = 90_000
# Only the dispatch of a real event counts as a tap, which is stricter than any WebKit.
TAPS = """window.realClicks = true;
let lastTap;
for (const type of ["touchend", "click", "keydown"])
    addEventListener(type, (event) => event.isTrusted && (lastTap = event), true);
const inTap = () => lastTap?.eventPhase > 0;
const standIn = (owner, name, value) =>
    Object.defineProperty(owner, name, { value, configurable: true });
standIn(navigator, "userActivation", { get isActive() { return inTap(); } });
window.setHidden = (hidden) => {
    standIn(document, "hidden", hidden);
    document.dispatchEvent(new Event("visibilitychange"));
};"""
# WebCore's WakeLock::request. It remembers a tap only since WebKit's pull request 13104.
WAKE_LOCK = """window.wake = { locks: new Set(), refusals: 0, remembers: false, lowBattery: false };
standIn(navigator, "wakeLock", { async request() {
    if (wake.lowBattery || document.hidden || !(inTap() || wake.remembers)) {
        wake.refusals++;
        throw new DOMException("", "NotAllowedError");
    }
    const lock = { async release() { if (wake.locks.delete(lock)) lock.onrelease?.(); } };
    wake.locks.add(lock);
    return lock;
} });
wake.drop = () => [...wake.locks].forEach((lock) => lock.release());"""
# WebCore's SpeechSynthesis::speak, with a list of voices as Safari gives it.
SPEECH = """window.spoken = [];
let maySpeak = false;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
standIn(window, "speechSynthesis", {
    getVoices: () => [
        ["a.server", "en-GB", false],
        ["com.apple.speech.synthesis.voice.Bubbles", "en-US", true],
        ["com.apple.eloquence.en-GB.Grandpa", "en-GB", true],
        ["com.apple.voice.compact.en-AU.Karen", "en-AU", true],
        ["com.apple.voice.compact.en-GB.Daniel", "en-GB", true],
    ].map(([voiceURI, lang, localService]) => ({ voiceURI, lang, localService, default: true })),
    cancel() {},
    speak(utterance) {
        if (!(maySpeak ||= inTap())) return;
        if (utterance.text) spoken.push(utterance.voice.voiceURI.split(".").at(-1));
        utterance.onend?.();
    },
});"""
# It notes which requests came within a tap. When it freezes, the video's clock runs on.
CAMERA = """window.camera = { inTap: [], tracks: [], looks: 0, freezesAtLook: 0, isFrozen: false };
navigator.mediaDevices.getUserMedia = async () => {
    camera.inTap.push(inTap());
    const canvas = Object.assign(document.createElement("canvas"), { width: 800, height: 800 });
    const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(PICTURE)]));
    const stream = canvas.captureStream();
    const [track] = stream.getTracks();
    standIn(track, "muted", false);
    camera.tracks.push(track);
    setInterval(() => {
        if (camera.isFrozen || track.muted || track.readyState !== "live") return;
        canvas.getContext("2d").drawImage(picture, 0, 0);
    }, 100);
    return stream;
};
camera.mute = (muted) => {
    standIn(camera.tracks.at(-1), "muted", muted);
    camera.tracks.at(-1).dispatchEvent(new Event(muted ? "mute" : "unmute"));
};
camera.workers = new Set();
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, moved) {
    if (message.picture && ++camera.looks === camera.freezesAtLook) camera.isFrozen = true;
    camera.workers.add(this);
    postMessage.call(this, message, moved);
};"""
RUNNING = "camera.tracks.filter((track) => track.readyState === 'live').length"
# 256 MB is what godotengine/godot#70621 found to be granted.
SMALL_MEMORY = """WebAssembly.Memory = class extends WebAssembly.Memory {
    constructor(wanted) {
        if (wanted.shared && wanted.maximum > 4096) throw new RangeError("Out of memory");
        super(wanted);
    }
};"""


def iphone(new_page, *stand_ins):
    script = "\n".join([TAPS, *stand_ins])
    # A blank tab has no camera to stand in for.
    script = f"if (navigator.mediaDevices) {{ {script} }}\n{seed_script(match_data())}"
    page = new_page(init_script=script, user_agent=IPHONE)
    wait_for_engine(page)
    return page


def camera_showing(cards):
    return f"const PICTURE = '{base64.b64encode(jpeg(fan(cards))).decode()}'; {CAMERA}"


def expect_hand(page, text):
    expect(button(page, "Add a card")).to_be_visible(timeout=SLOW)
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text(text)


def test_the_screen_stays_on_from_the_first_tap_and_only_a_real_refusal_is_told(new_page):
    page = iphone(new_page, WAKE_LOCK)
    assert page.evaluate("[wake.locks.size, wake.refusals > 0]") == [0, True]
    menu(page, "Settings and backup")
    expect_value(page, "wake.locks.size", 1)
    refusal = page.get_by_text("The phone refuses just now")

    page.evaluate("setHidden(true), wake.drop(), setHidden(false)")
    expect_value(page, "wake.locks.size", 0)
    expect(refusal).to_be_hidden()
    page.keyboard.press("Tab")
    expect_value(page, "wake.locks.size", 1)

    page.evaluate("wake.remembers = true, wake.drop()")
    expect_value(page, "wake.locks.size", 1)

    page.evaluate("wake.lowBattery = true, wake.drop()")
    page.keyboard.press("Tab")
    expect(refusal).to_be_visible()
    page.evaluate("wake.lowBattery = false")
    page.keyboard.press("Tab")
    expect(refusal).to_be_hidden()


def test_after_a_relaunch_the_totals_are_read_by_an_ordinary_voice_of_the_region(new_page):
    page = iphone(new_page, SPEECH)
    menu(page, "Settings and backup")
    page.get_by_role("switch", name="Read aloud").click()
    page.reload()
    wait_for_engine(page)
    enter_deal(page, "Anna", 4, 7)
    expect_value(page, "spoken", ["Daniel"])


def test_the_reader_needs_little_memory_is_kept_unless_it_fails_and_reads_48_megapixels(
    new_page, site, tmp_path
):
    page = iphone(new_page, camera_showing("9C 5H"))
    worker = SMALL_MEMORY + next(site.glob("parts/camera-worker-*")).read_text(encoding="utf-8")
    scripts = ["onmessage = ({ ports }) => ports[0].postMessage({ failure: 'Aborted' })", worker]
    page.route(
        "**/camera-worker-*",
        lambda route: route.fulfill(body=scripts.pop(0), content_type="text/javascript"),
    )
    tap(page, "Anna", "Camera")
    expect(page.get_by_role("alert")).to_contain_text("cannot run", timeout=SLOW)
    expect_value(page, RUNNING, 0)
    tap(page, "Use the keys", "Camera")
    expect_hand(page, "9 + 5 14")
    tap(page, "Back", "Camera")
    expect(button(page, "Photo")).to_be_visible(timeout=SLOW)
    large = Image.new("RGB", (8000, 6000))
    large.paste(fan("KC 10S 4D").resize((6000, 6000), Image.Resampling.NEAREST), (1000, 0))
    large.save(tmp_path / "large.jpg")
    pick(page, "Photo", tmp_path / "large.jpg")
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text(
        "10 + 10 + 4 24", timeout=SLOW
    )
    assert page.evaluate("camera.workers.size") == 2


def test_every_way_to_a_camera_asks_within_the_tap_and_leaves_none_running(new_page, host):
    page = iphone(new_page, camera_showing("9C"))
    menu(page, "Open a link or file")
    tap(page, "Scan a QR code")
    expect_value(page, RUNNING, 1)
    page.evaluate("camera.mute(true)")
    expect(page.get_by_role("alert")).to_contain_text("has paused the camera")
    tap(page, "Try again")
    expect(page.get_by_role("img", name="Viewfinder")).to_be_visible()
    tap(page, "Back")
    page.evaluate("setHidden(true), setHidden(false)")
    expect_value(page, f"[camera.inTap, {RUNNING}]", [[True] * 2, 0])

    page.reload()
    host.damage("parts/camera-*", "portal")
    tap(page, "Anna", "Camera")
    expect(page.get_by_role("alert")).to_contain_text("needs a connection")
    expect_value(page, f"[camera.inTap, {RUNNING}]", [[True], 0])
    host.mend()
    download = host.hold("parts/camera-*")
    tap(page, "Try again", "Use the keys")
    expect_value(page, f"[camera.inTap, {RUNNING}]", [[True] * 2, 0])
    tap(page, "Cancel")
    menu(page, "Can I open?")
    tap(page, "Read it with the camera")
    expect_value(page, f"[camera.inTap, camera.tracks.length, {RUNNING}]", [[True] * 3, 3, 0])
    expect(page.get_by_role("progressbar")).to_be_visible()
    download.release()
    expect(page.get_by_role("img", name="Viewfinder")).to_be_visible(timeout=SLOW)
    expect_value(page, RUNNING, 1)

    page.evaluate("camera.inTap = []")
    tap(page, "Back", "Read it with the camera")
    expect(button(page, "Photo")).to_be_visible()
    expect_value(page, f"[camera.inTap, {RUNNING}]", [[True], 1])


def test_a_frozen_picture_is_read_once_and_a_muted_camera_says_so_until_it_is_back(new_page):
    page = iphone(new_page, camera_showing("9C 5H"), "camera.freezesAtLook = 1;")
    tap(page, "Anna", "Camera")
    expect(button(page, "Read now")).to_be_enabled(timeout=SLOW)
    page.evaluate(
        "async () => { for (let n = 20; n--; ) await new Promise(requestAnimationFrame) }"
    )
    assert page.evaluate("camera.looks") == 1
    page.evaluate("camera.mute(true)")
    expect(page.get_by_role("alert")).to_contain_text("has paused the camera")
    for way_on in ("Try again", "Choose a photo", "Use the keys"):
        expect(button(page, way_on)).to_be_visible()
    page.evaluate("camera.isFrozen = false, camera.mute(false)")
    expect_hand(page, "9 + 5 14")


def test_the_notices_of_the_pinned_onnx_runtime_ship_with_the_camera(page, site):
    menu(page, "Settings and backup")
    path = page.get_by_role("link", name="The camera’s licences").get_attribute("href")
    assert path.startswith("parts/camera-")
    assert path in (site / "licences.txt").read_text(encoding="utf-8")
    notices = (site / path).read_text(encoding="utf-8-sig")
    for name in ("protocolbuffers/protobuf", "google/re2", "abseil-cpp", "Eigen", "nlohmann/json"):
        assert f"\n{name}\n" in notices
    # The SHA-256 of ThirdPartyNotices.txt in this version's wheel.
    pinned = json.loads((WEB / "package.json").read_bytes())["dependencies"]["onnxruntime-web"]
    assert (pinned, hashlib.sha256(notices.encode()).hexdigest()) == (
        "1.31.1",
        "143764b952fdb1a7c69ce653bfba74a7744d6a8a573bfb73e235fba356c83de3",
    )
