import serviceWorker from "../service-worker/service-worker.js?worker&url";

/** Has the whole site stored for use with no network. Where that is not allowed, the page works as before. */
export async function keepForOffline() {
  const registration = await navigator.serviceWorker?.register(serviceWorker);
  if (!registration) return;
  const invite = () => registration.waiting?.postMessage(import.meta.url);
  const watch = () => registration.installing?.addEventListener("statechange", invite);
  registration.addEventListener("updatefound", watch);
  watch();
  invite();
}
