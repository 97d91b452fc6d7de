// Makes the site work offline. Where service workers are not allowed, it simply needs the network.
window.addEventListener("load", () => {
  // An embedded view stores nothing.
  if (/[?&]embed=(1|on|true|yes)\b/i.test(location.hash)) {
    return;
  }
  try {
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  } catch {
    // Reading `serviceWorker` throws where storage is denied.
  }
});
