// Sets up the service worker, and offers a new release once all of it has been fetched.

import { notices } from "./notices";
import { text } from "./texts";

export async function workOffline(): Promise<void> {
  let registration: ServiceWorkerRegistration;
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Without HTTPS or storage there is none, and the page needs its connection.
    return;
  }
  const offer = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    notices.show("update", text.update, {
      label: text.reload,
      act: () => waiting.postMessage("", []),
    });
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();

  // The old release's files go with its worker, so every tab has to move on.
  let { controller } = navigator.serviceWorker;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = navigator.serviceWorker.controller;
  });
}
