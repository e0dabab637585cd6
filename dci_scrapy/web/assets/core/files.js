// Loads data on demand. Each file is a script that calls `receiveFile`, as a folder allows no fetch.
"use strict";

const askedFiles = new Map(); // name → a promise of its value
const fileReceivers = new Map();

function loadFile(name) {
  if (!askedFiles.has(name)) {
    const arrival = new Promise((resolve, reject) => {
      fileReceivers.set(name, resolve);
      const script = el("script", { src: `${DATA.files}/data/${name}.js` });
      script.addEventListener("error", () => {
        askedFiles.delete(name);
        reject(new Problem(`${DATA.files}/data/${name}.js cannot be loaded. Reload the page.`));
      });
      document.head.append(script);
    });
    askedFiles.set(name, arrival);
  }
  return askedFiles.get(name);
}

function receiveFile(name, value) {
  fileReceivers.get(name)(value);
}
