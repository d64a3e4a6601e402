/**
 * Shows a message when a page's own script fails before it has drawn anything. The build copies
 * this function's text into the head of every page, so it must use nothing from outside itself.
 */
export function guardStartUp(): void {
  function report(event: Event): void {
    const { target, filename, message } = event as ErrorEvent;
    const source = target instanceof HTMLScriptElement ? target.src : filename;
    const root = document.querySelector('#root');
    if (!root || root.firstChild || !source?.startsWith(`${location.protocol}//${location.host}`)) {
      return;
    }
    root.innerHTML =
      '<main role="alert" style="position:fixed;inset:0;padding:15vh max(24px,50vw - 260px);' +
      'background:#fbf6ea;color:#26211c;font:17px/1.4 system-ui,sans-serif">' +
      '<h1>This page could not start</h1>' +
      '<p>Your saves are untouched. Check your connection, or try a newer browser.</p><p></p>' +
      '<button style="font:inherit;padding:10px 18px">Reload</button></main>';
    root.querySelector('p:empty')!.textContent = message || 'A part of it did not arrive.';
    root.querySelector('button')!.addEventListener('click', () => location.reload());
  }
  // A script that fails to load tells only its own element, so this listens on the way down.
  window.addEventListener('error', report, true);
}
