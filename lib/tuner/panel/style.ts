/**
 * The panel's whole look, lil-gui's controls included, since its own sheet cannot reach into a shadow root. It keeps to what
 * Chrome 104, Firefox 119 and Safari 17 have, but for thin scrollbars, which only spare room. Its height is in percent,
 * which for a fixed box follows a phone's address bar, as `vh` does not.
 */
export const STYLE = /* css */ `
:host { all: initial !important; display: contents !important; }
:host::before, :host::after { content: none !important; }
* { box-sizing: border-box; margin: 0; padding: 0; min-width: 0; }
[hidden] { display: none !important; }

aside {
  --ground: #150f26; --panel: #1f1738; --line: #382b5e; --muted: #ab9fd0; --cream: #fff4e0;
  --pink: #ff5c93; --orange: #ffa53d; --yellow: #ffd94a; --mint: #5fe3b3; --sky: #62b8ff;
  --row: 24px; --names: 104px;
  position: fixed; top: 12px; right: 12px; z-index: 2147483647;
  display: flex; flex-direction: column; width: 340px; max-height: calc(100% - 24px);
  border: 1px solid var(--line); border-radius: 16px; outline: 0; overflow: hidden;
  background: var(--panel); box-shadow: 0 10px 36px #0007; color: var(--cream); color-scheme: dark;
  font: 600 12px / 1.3 ui-rounded, system-ui, sans-serif; font-variant-numeric: tabular-nums; direction: ltr;
  -webkit-user-select: none; user-select: none; touch-action: manipulation;
}
aside.moved { right: auto; left: 12px; }
aside.folded { width: auto; }
.tab, .folded > :not(.tab) { display: none; }
.folded .tab { display: flex; background: var(--ground); }
/* 44px is the least that a finger hits surely. */
.tab button, .tab button.bare { min-width: 44px; height: 44px; border-radius: 15px; background: none; }
.tab .open { display: flex; gap: 8px; align-items: center; padding: 0 12px 0 14px; color: var(--pink); font-size: 16px; font-weight: 900; }
.tab .fold { color: var(--muted); rotate: 180deg; }
.tab button.bare { border-right: 1px solid var(--line); border-radius: 15px 0 0 15px; }

button, select, input, textarea { border: 0; border-radius: 8px; color: inherit; font: inherit; }
button, select { height: calc(var(--row) + 4px); padding: 0 9px; background: var(--line); cursor: pointer; }
button { flex: none; white-space: nowrap; }
button:hover, select:hover, .lil-slider:hover { filter: brightness(1.2); }
button:active { scale: 0.94; }
:focus-visible { outline: 2px solid var(--cream); outline-offset: -2px; }
button:disabled, [aria-disabled=true] { opacity: 0.35; pointer-events: none; }
button[aria-pressed=true] { background: var(--cream); color: var(--ground); }
button.main { background: var(--yellow); color: var(--ground); font-weight: 800; }
button.main:focus-visible, button[aria-pressed=true]:focus-visible { outline-offset: 1px; }
button.bare { width: var(--row); height: var(--row); padding: 0; background: none; color: var(--muted); }
button.bare:hover, button.bare[aria-pressed=true] { color: var(--yellow); }
svg { display: block; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }
.icon { width: 16px; height: 16px; margin: auto; }

header { display: flex; gap: 4px; align-items: center; padding: 8px 8px 8px 12px; background: var(--ground); }
h1 { flex: none; margin-right: 4px; color: var(--pink); font-size: 16px; font-weight: 900; }
.recipe { flex: 1; margin-right: 4px; font-size: 14px; font-weight: 800; }

.transport { display: flex; gap: 5px; padding: 10px 12px 8px; }
.transport .main { flex: 1 0 var(--row); padding: 0; }
.play { fill: currentColor; }
.pause { stroke-width: 3; }
.main:not(.playing) .pause, .playing .play { display: none; }
.resume[aria-disabled=false] { background: var(--pink); color: var(--ground); }

/* The steps and their controls scroll apart, so that both stay in sight. On a phone there is room for one at a time. */
.scroll { display: flex; flex: 1 1 auto; flex-direction: column; }
.scroll, .rows, .inspector { overflow: hidden auto; overscroll-behavior: contain; scrollbar-width: thin; scrollbar-color: var(--line) transparent; }
.recent { display: flex; flex: none; flex-wrap: wrap; gap: 4px; align-items: center; min-height: 30px; padding: 0 12px 8px; }
.recent::before { content: "Played"; margin-right: 2px; color: var(--muted); }
.recent:empty::before { content: "What the game plays will show here."; font-weight: 400; }
.recent button { max-width: 140px; height: calc(var(--row) - 2px); border-radius: 99px; overflow: hidden; text-overflow: ellipsis; }
.recent .newest { box-shadow: inset 0 0 0 1.5px var(--pink); }

.strip { display: contents; }
.strip > * { flex: none; padding: 0 4px 0 8px; background: var(--ground); }
.ruler { position: sticky; top: 0; z-index: 1; display: flex; align-items: center; height: calc(var(--row) + 4px); }
output { flex: none; width: calc(var(--names) - 7px); padding-left: 6px; color: var(--muted); }
.held output { color: var(--yellow); }
[type=range] { flex: 1; height: 100%; margin-right: calc(var(--row) - 7px); appearance: none; cursor: ew-resize; touch-action: pan-y;
  background: linear-gradient(var(--line) 0 0) center / 100% 4px no-repeat; }
[type=range]::-webkit-slider-thumb { appearance: none; width: 14px; height: 18px; border-radius: 5px; background: var(--yellow); }
[type=range]::-moz-range-thumb { width: 14px; height: 18px; border: 0; border-radius: 5px; background: var(--yellow); }
.rows { max-height: 38vh; }
.rows > div { position: relative; }
.playhead { position: absolute; top: 0; bottom: 0; display: none; width: 2px; background: var(--yellow); pointer-events: none;
  left: calc(var(--names) - 1px + var(--now) * (100% - var(--names) - var(--row))); }
.held .playhead { display: block; }
li { --tint: var(--sky); display: grid; grid-template-columns: var(--row) calc(var(--names) - var(--row)) 1fr var(--row);
  align-items: center; border-radius: 8px; }
li.on-thing { --tint: var(--pink); }
li.in-air { --tint: var(--orange); }
li.on-view { --tint: var(--mint); }
li.chosen { background: var(--line); }
li label { display: grid; place-items: center; height: var(--row); cursor: pointer; }
[type=checkbox] { width: 13px; height: 13px; border: 2px solid var(--tint, var(--muted)); border-radius: 50%; appearance: none; cursor: pointer; }
[type=checkbox]:checked { background: var(--tint, var(--yellow)); border-color: transparent; }
[type=checkbox]:focus-visible { outline-offset: 1px; }
.name { height: var(--row); padding: 0 2px; overflow: hidden; background: none; text-align: left; text-overflow: ellipsis; }
.off .name { color: var(--muted); text-decoration: line-through; }
.off .lane > *, .off :checked { opacity: 0.45; }
.lane { position: relative; height: var(--row); overflow: hidden; cursor: grab; touch-action: pan-y;
  background: linear-gradient(90deg, #ffffff1c 1px, transparent 0) 0 0 / var(--mark) 100%; }
.bar { position: absolute; top: 3px; bottom: 3px; display: flex; align-items: center; min-width: 8px; border-radius: 5px;
  background: var(--tint); color: var(--ground); }
.bar.named { color: var(--muted); text-indent: 12px; white-space: nowrap; font-weight: 400; }
.curve { width: 100%; height: 100%; stroke-width: 1.5; }
.curve path { vector-effect: non-scaling-stroke; }
.repeats { position: absolute; top: calc(50% - 2px); border-top: 4px dotted var(--tint); }
.last { display: flex; justify-content: space-between; align-items: center; padding: 6px var(--row) 8px 12px; color: var(--muted); }
.last select { color: var(--cream); }
.add { width: 116px; }

.inspector { flex: 0 1 auto; padding: 10px 4px 6px 12px; }
h2 { margin-bottom: 4px; font-size: 14px; font-weight: 800; }
.inspector p { color: var(--muted); font-weight: 400; }
summary { padding: 6px 0; border-radius: 6px; color: var(--muted); cursor: pointer; }
.lil-title { display: none; }
/* lil-gui leaves wheels and upright swipes to the page only when its list overflows, so this one does, unseen. */
.lil-children { position: relative; overflow: hidden; }
.lil-children::after { content: ""; position: absolute; top: 100%; width: 1px; height: 2px; }
.lil-controller { display: grid; grid-template-columns: 84px 1fr var(--row) var(--row); align-items: center; padding: 1.5px 0; }
.lil-name { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.second .lil-name { font-size: 0; }
.second .lil-name::after { content: "up to"; padding-left: 12px; color: var(--muted); font-size: 12px; font-weight: 400; }
.lil-widget { position: relative; display: flex; gap: 4px; align-items: center; height: calc(var(--row) - 2px); }
.lil-widget > :not([type=checkbox]) { flex: 1; height: 100%; border-radius: 6px; background: var(--ground); }
.lil-widget > input:not([type=checkbox]) { width: 0; padding: 0 6px; -webkit-user-select: text; user-select: text; }
.lil-number .lil-widget > input:not([type=checkbox]) { flex: 0 0 52px; appearance: textfield; }
.lil-color .lil-widget > input:not([type=checkbox]) { flex: 0 0 66px; }
.lil-slider { overflow: hidden; cursor: ew-resize; touch-action: pan-y; }
.lil-fill { min-width: 3px; height: 100%; border-right: 3px solid var(--yellow); background: #ffd94a55; }
.usual { color: var(--muted); }
.usual .lil-fill { border-color: var(--muted); background: var(--line); }
.lil-controller button:disabled { opacity: 0; }
.lil-display { position: relative; }
.lil-display input { width: 100%; height: 100%; opacity: 0; cursor: pointer; }
.lil-color.usual .lil-display { background: var(--ground) !important; }
.lil-color.usual .lil-display::before { content: "automatic"; position: absolute; inset: 0; display: grid; place-items: center; font-weight: 400; }
.lil-color.usual [type=text]:not(:focus) { color: transparent; }
.lil-option .lil-display { display: none; }

.findings { flex: none; padding: 0 12px; border-top: 1px solid var(--line); }
.findings label { display: flex; gap: 6px; align-items: center; height: var(--row); color: var(--muted); cursor: pointer; }
.findings p { max-height: min(11em, 16vh); overflow: auto; color: var(--yellow); font-weight: 400; overflow-wrap: anywhere;
  scrollbar-width: thin; -webkit-user-select: text; user-select: text; }
.findings p:not(:empty) { margin-bottom: 6px; }
/* It always has a size, without which it would not be told of paints. */
.outlines { position: fixed; z-index: 2147483647; min-width: 1px; min-height: 1px; overflow: hidden; pointer-events: none; }
.outlines div { position: absolute; outline: 2px solid #5fe3b3; outline-offset: 1px; box-shadow: 0 0 0 4px #150f26; }
.outlines .missed { outline: 2px dashed #ffd94a; }

.meters { flex: none; border-top: 1px solid var(--line); }
.flashes { position: relative; display: grid; padding: 5px 12px; color: var(--muted); font-weight: 400; }
.flashes[data-state=pass] b { color: var(--mint); }
.flashes[data-state=fail] { background: var(--pink); color: var(--ground); }
.alarm { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.status { flex: none; max-height: 7em; overflow: auto; color: var(--yellow); font-weight: 400; white-space: pre-line;
  overflow-wrap: anywhere; -webkit-user-select: text; user-select: text; }
.status:not(:empty) { padding: 6px 12px; border-top: 1px solid var(--line); }
.offers { flex: none; margin: 0 12px 8px; padding: 0 8px; border: 1px solid var(--line); border-radius: 8px; }
.offers summary { color: var(--sky); }
.offers > div { max-height: 7.5em; overflow: hidden auto; scrollbar-width: thin; }
.offer { display: flex; gap: 5px; align-items: center; padding-bottom: 6px; }
.offer p { flex: 1; color: var(--muted); font-weight: 400; overflow-wrap: anywhere; }
.offer b { display: block; color: var(--cream); }
.other-form { width: 100%; margin-bottom: 6px; }
footer { padding: 8px 12px; background: var(--ground); }
footer div { display: flex; gap: 5px; }
footer button { flex: 1 1 auto; padding: 0 6px; }
textarea { width: 100%; height: 6em; margin-bottom: 6px; padding: 6px; background: var(--panel); font: 11px ui-monospace, monospace;
  -webkit-user-select: text; user-select: text; }

@media (pointer: coarse) {
  aside { --row: 30px; --names: 112px; font-size: 13px; }
}
@media (max-width: 700px) and (orientation: portrait), (max-height: 600px) {
  .scroll { display: block; scroll-padding-top: calc(var(--row) + 4px); }
  .rows, .inspector { max-height: none; overflow: visible; }
}
@media (max-width: 700px) and (orientation: portrait) {
  aside, aside.moved { inset: auto 0 0; width: auto; max-height: 52%; border-radius: 16px 16px 0 0; }
  aside.moved { inset: 0 0 auto; border-radius: 0 0 16px 16px; }
  aside.folded { left: auto; }
  header, footer { padding-block: 4px; }
  .transport { padding-block: 6px; }
  .move { rotate: 90deg; }
}
@media (max-height: 480px) and (orientation: landscape) {
  aside { top: 4px; width: min(340px, 48vw); max-height: calc(100% - 8px); }
  header, footer { padding-block: 4px; }
}
`;
