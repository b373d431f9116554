// The player's hands, shared by both games so that they can be compared.
globalThis.readInput = (() => {
  const keys = { ArrowLeft: 0, ArrowRight: 0 };
  let input;

  function point({ target, buttons, offsetX }) {
    if (target.tagName === 'CANVAS' && (input || buttons)) input = { across: offsetX / target.clientWidth };
  }
  function press({ key, type }) {
    if (!(key in keys)) return;
    keys[key] = type === 'keydown' ? 1 : 0;
    input = { way: keys.ArrowRight - keys.ArrowLeft };
  }
  function letGo() {
    for (const key in keys) if (keys[key]) press({ key, type: 'keyup' });
  }

  for (const type of ['pointermove', 'pointerdown']) addEventListener(type, point);
  for (const type of ['keydown', 'keyup']) addEventListener(type, press);
  addEventListener('blur', letGo);

  /** The pointer's place `across` (0..1), the keys' `way` (−1..1), or nothing until someone takes over. */
  return () => input;
})();
