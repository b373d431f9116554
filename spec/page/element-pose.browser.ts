import { expect } from 'chai';
import { ElementFlash } from '../../lib/page/element-flash.js';
import { ElementPose } from '../../lib/page/element-pose.js';

const REST = { x: 0, y: 0, r: 0, sx: 1, sy: 1 };

function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2, width, height];
}

describe("an element's pose and flash", () => {
  let holder;
  let markup;
  let shown;
  function open(html) {
    holder = document.body.appendChild(document.createElement('div'));
    holder.innerHTML = html;
    markup = document.documentElement.outerHTML;
    const element = holder.querySelector('.it');
    shown = [new ElementPose(element), new ElementFlash(element)];
    return [element, ...shown];
  }
  afterEach(() => {
    for (const each of shown) each.end();
    const left = [document.getAnimations().length, document.documentElement.outerHTML === markup];
    holder.remove();
    expect(left).to.eql([0, true]);
  });

  for (const [name, html] of [
    [
      'a turned box',
      '<p class="it" style="width: 40px; height: 20px; margin: 60px; transform: rotate(90deg); transform-origin: 0 0"></p>',
    ],
    [
      'an SVG shape',
      '<svg width="200" height="200" viewBox="0 0 100 100"><rect class="it" x="10" y="10" width="10" height="5" transform="scale(2)"/></svg>',
    ],
  ]) {
    it(`moves ${name} by CSS pixels, and turns and scales it about its centre`, () => {
      const [element, pose] = open(html);
      const [x, y, width, height] = boxOf(element);
      pose.show({ x: 7, y: -3, r: Math.PI / 2, sx: 2, sy: 2 });
      const wanted = [x + 7, y - 3, 2 * height, 2 * width];
      for (const [i, value] of boxOf(element).entries()) expect(value).to.be.closeTo(wanted[i], 0.1);
    });
  }

  it('offsets inline text, and not the words after it', () => {
    const [element, pose] = open('<p>One <b class="it">two</b> <i>three</i></p>');
    const [[x], after] = [boxOf(element), boxOf(element.nextElementSibling)];
    pose.show({ ...REST, x: 5, sx: 2 });
    expect(boxOf(element)[0]).to.be.closeTo(x + 5, 0.1);
    expect(boxOf(element.nextElementSibling)).to.eql(after);
  });

  it("flashes after the element's own filter, in white or a colour", () => {
    const [element, , flash] = open('<p class="it" style="filter: blur(1px)">Hit</p>');
    flash.show(0xffffff, 1);
    expect(getComputedStyle(element).filter).to.equal('blur(1px) contrast(0) brightness(2)');
    flash.show(0xff0000, 0.5);
    const [, id] = getComputedStyle(element).filter.match(/^blur\(1px\) url\(.*#([\w-]+)/);
    const matrix = document.getElementById(id).firstElementChild.getAttribute('values');
    expect(matrix).to.equal('0.5 0 0 0 0.5 0 0.5 0 0 0 0 0 0.5 0 0 0 0 0 1 0');
  });

  it('only washes an element whose fixed child a filter would displace', () => {
    const [element, pose, flash] = open(
      '<p class="it" style="margin: 50px">Hit<b style="position: fixed; top: 0; left: 0">Menu</b></p>',
    );
    const before = boxOf(element.lastChild);
    pose.show({ ...REST, x: 5 });
    flash.show(0xff0000, 1);
    expect(boxOf(element.lastChild)).to.eql(before);
    expect(getComputedStyle(element).boxShadow).to.match(/255, 0, 0.*inset/);
  });
});
