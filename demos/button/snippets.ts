// The text that the Copy button gives. These are whole pages that run from disk.
import { cssSpring } from 'boing2d';

export interface Feel {
  k: number;
  d: number;
  pull: number;
}

/** Makes a page from the text of button.html. */
type Snippet = (page: string, feel: Feel) => string;

const canvas: Snippet = (page, { k, d, pull }) =>
  page.replace(/const feel = \{.*?\}/, `const feel = { k: ${k}, d: ${d}, pull: ${pull} }`);

/** The top of button.html, then a real button. Only its face scales, so its hit area stays put. */
const withButton = (page: string, rules: string, script: string): string =>
  `${page.slice(0, page.indexOf('    <button'))}    <button type="button" class="springy"><span>Play</span></button>
    <style>
      .springy { padding: 0; border: 0; outline: 0; background: none; cursor: pointer; }
      .springy span {
        display: block; width: 160px; border-radius: 18px; pointer-events: none;
        background: #ff5c93; color: #150f26; font: 900 24px / 60px system-ui;
      }
      .springy:hover span { background: #ffd94a; }
      .springy:focus-visible span { outline: 4px solid #fff; }
${rules}    </style>
${script}  </body>
</html>
`;

const dom: Snippet = (page, feel) => {
  const tuned = canvas(page, feel);
  const spring = tuned.slice(tuned.indexOf('    <script>'), tuned.indexOf('      const canvas'));
  return withButton(
    page,
    '',
    `${spring}      // How much a button may add to its scale: less if it is wide or has a neighbour close by.
      function room(button) {
        const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
        let most = (80 / width) * Math.min(1, 160 / width);
        for (const neighbour of [button.previousElementSibling, button.nextElementSibling]) {
          if (!neighbour?.offsetWidth) continue;
          const box = neighbour.getBoundingClientRect();
          const gapX = Math.max(box.left - right, left - box.right);
          const gapY = Math.max(box.top - bottom, top - box.bottom);
          most = Math.min(most, 2 * Math.max(gapX / width, gapY / height));
        }
        return Math.max(most, 12 / width);
      }

      for (const button of document.querySelectorAll('.springy')) {
        const spring = new Spring(1, feel.k, feel.d);
        let last = 0; // 0 while it rests
        function frame(now) {
          spring.update(Math.max(0, now - last) / 1000);
          last = Math.abs(spring.x - 1) + Math.abs(spring.v) > 0.001 ? now : 0;
          button.firstElementChild.style.scale = last ? spring.x : '';
          if (last) requestAnimationFrame(frame);
        }
        function pull(share) {
          if (button.disabled) return;
          const fitted = feel.pull * Math.min(1, room(button) / 0.65); // 0.65 is a usual hover and press
          const size = matchMedia('(prefers-reduced-motion)').matches ? fitted / 4 : fitted;
          spring.pull(share * size, 1.3 * size);
          if (!last) requestAnimationFrame(frame);
          last ||= performance.now();
        }
        button.addEventListener('pointerenter', () => pull(0.3));
        button.addEventListener('focus', () => button.matches(':focus-visible') && pull(0.3));
        button.addEventListener('pointerdown', (event) => event.button || pull(1));
        button.addEventListener('click', (event) => event.detail || pull(1)); // Enter or Space
      }
    </script>
`,
  );
};

/** What `cssSpring` gives, in rows that start with `indent`. */
export function springText({ k, d }: Feel, indent: string): string {
  const [, duration, stops] = cssSpring({ k, d }).split(/^(\S+) linear\((.*)\)$/);
  const rows = stops.replace(/((?:[^,]+,){6}) /g, `$1\n${indent}  `);
  return `${duration} linear(\n${indent}  ${rows}\n${indent})`;
}

const css: Snippet = (page, feel) =>
  withButton(
    page,
    `      .springy span {
        --pull: ${feel.pull};
        /* A spring of stiffness ${feel.k} and damping ${feel.d}, from boing2d's cssSpring. */
        transition: scale ${springText(feel, ' '.repeat(8))};
      }
      .springy:is(:hover, :focus-visible) span { scale: calc(1 + 0.3 * var(--pull)); }
      .springy:is(:active, .struck) span { scale: calc(1 + var(--pull)); transition-duration: 0s; }
      @media (prefers-reduced-motion) { .springy span { --pull: ${feel.pull / 4}; } }
`,
    `    <script>
      // Only for Enter and screen readers, whose clicks do not make a button :active.
      addEventListener('click', ({ detail, target }) => {
        if (detail || !target.matches('.springy')) return;
        target.classList.add('struck');
        target.getAnimations({ subtree: true }); // applies the style, for the transition to start from
        target.classList.remove('struck');
      });
    </script>
`,
  );

export const snippets: Record<string, Snippet> = { canvas, dom, css };
