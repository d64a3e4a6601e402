// A build keeps all of its scripts in one folder, and the development server on one origin.
const OUR_SCRIPTS = import.meta.env.PROD
  ? import.meta.url.replace(/[^/]*([?#].*)?$/, '')
  : location.origin;

/** Reports uncaught errors that cut our own code short. A browser extension's are not our concern. */
export function onOwnError(report: (error: Error) => void): void {
  window.addEventListener('error', ({ error }) => isOurs(error) && report(error));
  window.addEventListener('unhandledrejection', ({ reason }) => {
    // The browser turning down a request, for pointer lock or the clipboard, is not a crash.
    if (isOurs(reason) && !(reason instanceof DOMException)) {
      report(reason);
    }
  });
}

function isOurs(error: unknown): error is Error {
  return error instanceof Error && (error.stack ?? '').includes(OUR_SCRIPTS);
}
