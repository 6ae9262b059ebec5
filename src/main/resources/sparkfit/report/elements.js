'use strict';
// Everything from the data reaches the page as a text node, through el().
const byId = id => document.getElementById(id);
const data = JSON.parse(byId('data').textContent);
const ruleSummaries = new Map(data.rules);

// A right-to-left override in one name would garble the text after it.
const plain = text => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '?');

function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children.flat().filter(child => child != null)
    .map(child => typeof child === 'string' ? plain(child) : child));
  return element;
}

function button(attributes, action, ...children) {
  const element = el('button', {type: 'button', ...attributes}, ...children);
  element.addEventListener('click', () => action(element));
  return element;
}

function span(className, share, ...children) {
  const element = el('span', {class: className}, ...children);
  element.style.width = `${100 * Math.min(1, share)}%`;
  return element;
}

const number = value => value == null ? '?' : value.toLocaleString('en', {maximumFractionDigits: 1});
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
const size = mib => mib == null ? '?' : mib > 0 && mib < 1024 ? `${mib}m` : `${number(mib / 1024)}g`;
const place = at => at.line ? `${at.file}:${at.line}` : at.file ?? '';
const shape = of => (of?.executors ?? of?.cores ?? of?.heapMiB) == null
  ? 'unknown'
  : `${number(of.executors)} × ${counted(of.cores, 'core')}, ${size(of.heapMiB)} + ${size(of.overheadMiB)}`;
