/**
 * Runs in the page. WebDriver takes one command at a time and sends no events, so a page that needs
 * something from Node answers the running command with its request, and is resumed by the next.
 */
export function installBridge() {
  const { stringify } = JSON;
  const errors = [];
  const logs = [];
  const waiting = [];
  let answer;
  addEventListener('error', (event) => errors.push(event.message));
  addEventListener('unhandledrejection', (event) => errors.push(`${event.reason}`));
  console.error = (...parts) => errors.push(parts.join(' '));
  console.log = (...parts) => logs.push(parts.join(' '));

  // Only the frames of served scripts say anything; the rest are the driver's.
  const describe = (error) =>
    [error?.message ?? error, ...(error?.stack?.match(/.*@http.*/g) ?? [])].join('\n');
  const pack = (reply) => stringify({ ...reply, errors: errors.splice(0), logs: logs.splice(0) });
  const next = () =>
    new Promise((resolve) => {
      answer = resolve;
    });
  globalThis.bridge = {
    evaluate(source) {
      const reply = next();
      // biome-ignore lint/security/noGlobalEval: a spec's expression is what there is to run
      new Promise((resolve) => resolve(globalThis.eval(source))).then(
        (value) => answer({ value }),
        (error) => answer({ thrown: describe(error) }),
      );
      return reply.then(pack);
    },
    call: (name, args) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        answer({ call: { name, args } });
      }),
    resume({ value, thrown }) {
      const reply = next();
      const { resolve, reject } = waiting.pop();
      if (thrown) reject(new Error(thrown));
      else resolve(value);
      return reply.then(pack);
    },
  };
}
