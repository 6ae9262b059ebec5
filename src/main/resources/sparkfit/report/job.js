// One job's findings, config and nodes.
const MAX_EXECUTORS_DRAWN = 64;

function findingList(job) {
  if (job.findings.length === 0) {
    return job.fitChecked ? el('p', {class: 'good'}, 'No findings.') : el('p', {}, 'No findings in what could be checked.');
  }
  return el('ul', {class: 'findings'}, job.findings.map(finding => el('li', {},
    el('b', {class: finding.severity}, finding.severity), ' ',
    el('b', {title: ruleSummaries.get(finding.rule) ?? ''}, finding.rule), ' ',
    el('span', {class: 'quiet'}, place(finding)),
    el('p', {}, finding.message, ' ', finding.fix))));
}

function confTable({job, before, starts}) {
  const now = new Map(Object.entries(before));
  const advised = new Map(Object.entries(job.conf));
  const changes = new Map(job.changes.map(change => [change.key, change]));
  const rows = [...new Set([...advised.keys(), ...changes.keys(), ...now.keys()])].map(key => {
    const change = changes.get(key);
    return el('tr', change ? {class: 'changed', title: `${change.rule}: ${change.reason}`} : {},
      el('td', {}, key),
      el('td', {}, change?.from ?? now.get(key) ?? 'not set'),
      el('td', {}, starts ? advised.get(key) ?? 'removed' : ''));
  });
  const head = el('tr', {}, ['Setting', 'Before', 'After'].map(title => el('th', {scope: 'col'}, title)));
  return rows.length === 0
    ? el('p', {class: 'quiet'}, 'The job sets no sizing key.')
    : el('table', {class: 'conf'}, el('thead', {}, head), el('tbody', {}, rows));
}

function flagsToCopy(flags) {
  const code = el('code', {}, flags);
  const copy = async pressed => {
    try {
      await navigator.clipboard.writeText(flags);
      pressed.textContent = 'Copied';
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(code);
      pressed.textContent = document.execCommand('copy') ? 'Copied' : 'Press Ctrl+C';
    }
  };
  return el('div', {class: 'flags'}, code, button({'aria-live': 'polite'}, copy, 'Copy flags'));
}

function nodePicture(title, node) {
  const usedMiB = node.executors * node.containerMiB;
  const caption = node.executors === 0
    ? `no executor of ${size(node.containerMiB)} is placed; a node offers ${size(node.offeredMiB)}`
    : `${counted(node.executors, 'executor')} of ${size(node.containerMiB)}, ${size(node.offeredMiB - usedMiB)} free, `
      + `${number(node.executors * node.cores)} of ${counted(node.nodeCores, 'core')} in use`;
  const drawn = node.executors > MAX_EXECUTORS_DRAWN ? 1 : node.executors;
  const label = drawn === node.executors && node.heapMiB > node.nodeMiB / 14 ? size(node.heapMiB) : null;
  const executors = Array.from({length: drawn}, () =>
    span('executor', usedMiB / drawn / node.nodeMiB, span('heap', node.heapMiB / node.containerMiB, label)));
  return el('figure', {},
    el('figcaption', {}, el('b', {}, title), ': ', caption),
    el('div', {class: 'node', 'aria-hidden': 'true'},
      drawn > 0 ? executors : span('unplaced', Math.min(node.containerMiB, node.offeredMiB) / node.nodeMiB),
      span('system', 1 - node.offeredMiB / node.nodeMiB)));
}

function nodePictures({job, nodeNow, nodeAdvised}) {
  if (!nodeNow && !nodeAdvised) {
    return el('p', {class: 'quiet'},
      job.fitChecked ? 'The size of its executors is unknown.' : 'Its nodes or its needs are unknown, so fit was not checked.');
  }
  const legend = ['heap', 'overhead', 'free', 'system'].flatMap(part => [el('i', {class: part}), part]);
  return [
    nodeNow && nodePicture('Before', nodeNow),
    nodeAdvised && nodePicture('After', nodeAdvised),
    el('p', {class: 'legend quiet', 'aria-hidden': 'true'}, legend)];
}

const duration = ms =>
  ms < 120e3 ? `${number(ms / 1e3)} s` : ms < 7200e3 ? `${number(ms / 60e3)} min` : `${number(ms / 3600e3)} h`;
const amount = value => value.toLocaleString('en', {maximumSignificantDigits: 3});

function estimateChart({points, withheldBecause, missPercent}) {
  if (withheldBecause) {
    return el('p', {class: 'quiet'}, `No estimate: ${withheldBecause}.`);
  }
  const bar = (point, figure, text) => el('td', {},
    span(`bar ${figure}`, 0.6 * point[figure] / Math.max(...points.map(other => other[figure]))), text);
  const priced = points[0].cost != null;
  const titles = ['Slots', 'Run time', 'Core-hours', ...priced ? ['Cost'] : []];
  return el('table', {class: 'estimate'},
    el('caption', {class: 'quiet'}, missPercent == null
      ? 'From the run times given.' : `Estimated by a replay that is within ${Math.ceil(missPercent)}% of the recorded run.`),
    el('thead', {}, el('tr', {}, titles.map(title => el('th', {scope: 'col'}, title)))),
    el('tbody', {}, points.map(point => el('tr', point.recorded ? {class: 'recorded'} : {},
      el('td', {}, number(point.slots), point.recorded ? ' (as it ran)' : null),
      bar(point, 'runTimeMs', duration(point.runTimeMs)),
      bar(point, 'coreHours', amount(point.coreHours)),
      priced ? el('td', {}, amount(point.cost)) : null))));
}

function detail(entry) {
  const {job} = entry;
  return el('div', {class: 'detail'},
    el('div', {},
      el('h3', {}, 'Findings'), findingList(job),
      job.estimate ? [el('h3', {}, 'How many slots are worth it'), estimateChart(job.estimate)] : null,
      el('h3', {}, 'Cluster'), el('p', {}, entry.cluster),
      job.assumptions.length > 0 ? el('p', {class: 'quiet'}, `Assumed: ${job.assumptions.join('; ')}.`) : null),
    el('div', {},
      el('h3', {}, 'One node'), nodePictures(entry),
      el('h3', {}, 'Config'), confTable(entry),
      job.changes.length > 0 ? flagsToCopy(entry.flags) : null,
      entry.note ? el('p', {class: entry.starts ? '' : 'error'}, entry.note) : null));
}
