// Makes the site work offline. Where service workers are not allowed, it simply needs the network.
window.addEventListener("load", () => {
  try {
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  } catch {
    // Reading `serviceWorker` throws where storage is denied.
  }
});
