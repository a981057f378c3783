/** Every browser on an iPhone or iPad is WebKit, with its own rules on sound and sleep. An iPad says it is a Mac. */
export const isIos =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
