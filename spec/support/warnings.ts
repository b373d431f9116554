/** What `work` tells `console.warn`. The library warns of a slip only once in a process or a page. */
export function warningsOf(work) {
  const { warn } = console;
  const warnings = [];
  console.warn = (text) => warnings.push(text);
  try {
    work();
  } finally {
    console.warn = warn;
  }
  return warnings;
}
