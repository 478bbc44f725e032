export const lensWords = {
  choosePhoto: "Choose a photo",
  viewfinder: "Viewfinder",
  noPicture: "That file is not a picture that opens here. JPEG and PNG always do.",
  troubles: {
    refused:
      "Rommé may not use the camera. You can allow it in the browser’s settings for this site, or choose a photo.",
    missing: "No camera was found on this device. You can choose a photo instead.",
    busy: "The camera does not start. Another app may be using it.",
    paused: "The device has paused the camera. End any call, leave split screen, and try again.",
    insecure:
      "The browser offers the camera only on an https address. You can choose a photo instead.",
  },
};

export const voiceWords = {
  readAloud: "Read aloud",
  about: "The totals after each deal, in a voice that is on this device.",
  noVoice: "Nothing can be read aloud: this device has no English voice of its own.",
};
