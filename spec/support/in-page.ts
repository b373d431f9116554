// The page's half of the relay in relay.mjs: collects a file's specs and runs one on request.
const specs = [];
let hooks = { before: [], after: [] };

Object.assign(globalThis, {
  describe(_title, define) {
    const outer = hooks;
    hooks = { before: [...outer.before], after: [...outer.after] };
    define();
    hooks = outer;
  },
  beforeEach: (hook) => hooks.before.push(hook),
  afterEach: (hook) => hooks.after.unshift(hook),
  it: (_title, body) => specs.push({ body, hooks }),
  async runSpec(index) {
    const { body, hooks } = specs[index];
    try {
      for (const hook of hooks.before) await hook();
      await body();
    } finally {
      for (const hook of hooks.after) await hook();
    }
  },
});
