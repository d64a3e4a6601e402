// As it loads, uPlot makes a number format of `navigator.language`, and throws on the tags that
// some Linux browsers report, such as "C". The game is in English, so uPlot is shown that instead.
Object.defineProperty(navigator, 'language', { value: 'en-GB', configurable: true });
queueMicrotask(() => Reflect.deleteProperty(navigator, 'language'));
