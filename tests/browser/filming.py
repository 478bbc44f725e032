"""A moving code as another phone's camera would see it. The benchmark uses this too."""

import random
import re

from PIL import Image, ImageChops, ImageFilter

SIDE, FRAMES_A_SECOND = 720, 8
GREY = 70
# The page then turns its frames as fast as it can draw them.
HURRY = """{
    const { setInterval } = window;
    window.setInterval = (act, ms) => setInterval(act, ms === 125 ? 0 : ms);
}"""
# The scanner closes each photo once it has read it.
COUNT_PHOTOS = """() => {
    const { close } = ImageBitmap.prototype;
    window.photosRead = 0;
    ImageBitmap.prototype.close = function () {
        window.photosRead++;
        close.call(this);
    };
}"""
WATCH = """(code, count) => new Promise((resolve) => {
    const [path, seen] = [code.querySelector("path"), []];
    const watcher = new MutationObserver(() => {
        if (seen.push(path.getAttribute("d")) < count) return;
        watcher.disconnect();
        resolve([code.viewBox.baseVal.width, seen]);
    });
    watcher.observe(path, { attributes: true });
})"""


def shown_frames(page, count):
    """So many frames of the code on a page, with a pixel for each square."""
    size, paths = page.get_by_role("img", name="Moving QR code").evaluate(WATCH, count)
    for path in paths:
        frame = Image.new("L", (size, size), 215)
        for x, y in re.findall(r"M(\d+) (\d+)", path):
            frame.putpixel((int(x), int(y)), 40)
        yield frame


def filmed(frame, chance, blur):
    """Askew, out of focus and noisy, at about five pixels to a square."""
    side = chance.randint(540, 600)
    large = frame.resize((frame.width * 6,) * 2, Image.Resampling.NEAREST)
    picture = Image.new("L", (SIDE, SIDE), GREY)
    picture.paste(large.resize((side, side), Image.Resampling.BILINEAR), ((SIDE - side) // 2,) * 2)
    askew = picture.rotate(chance.uniform(-8, 8), Image.Resampling.BILINEAR, fillcolor=GREY)
    noise = Image.frombytes("L", (SIDE, SIDE), chance.randbytes(SIDE * SIDE)).point(
        lambda v: v // 16
    )
    return ImageChops.add(askew.filter(ImageFilter.GaussianBlur(blur)), noise, offset=-8)


def film(path, frames, seed=1, blur=1.2):
    """Write a video for the fake camera. A third of the frames are lost, and take their time."""
    chance = random.Random(seed)
    colours = bytes([128]) * (SIDE * SIDE // 2)
    lost = bytes([GREY]) * (SIDE * SIDE)
    with path.open("wb") as file:
        file.write(f"YUV4MPEG2 W{SIDE} H{SIDE} F{FRAMES_A_SECOND}:1 Ip A1:1 C420jpeg\n".encode())
        for at, frame in enumerate(frames):
            if at % 3 == 0:
                dropped = at + chance.randrange(3)
            light = lost if at == dropped else filmed(frame, chance, blur).tobytes()
            file.write(b"FRAME\n" + light + colours)
