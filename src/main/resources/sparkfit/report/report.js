// The list of jobs with its summary, or a lone job by itself.
const PAGE_SIZE = 100;

const tally = (job, severity) => job.findings.filter(finding => finding.severity === severity).length;
const countColumn = (title, severity) => ({
  title,
  numeric: true,
  key: row => row.counts[severity],
  cell: row => row.counts[severity] > 0 ? el('b', {class: severity}, number(row.counts[severity])) : '',
});
const COLUMNS = [
  {title: 'Job', key: row => row.job.name},
  {title: 'File', key: row => row.job.file ?? '', cell: row => row.job.file, className: 'path'},
  countColumn('Errors', 'error'),
  countColumn('Warnings', 'warning'),
  countColumn('Info', 'info'),
  {title: 'Executors now', key: row => row.job.current?.heapMiB ?? -1, cell: row => shape(row.job.current)},
  {
    title: 'Advised',
    key: row => row.job.recommended?.heapMiB ?? -1,
    cell: row => !row.starts ? 'nothing fits' : row.job.changes.length > 0 ? shape(row.job.recommended) : 'no change',
  },
  {
    title: 'Slots',
    numeric: true,
    key: row => row.job.recommended?.slots ?? -1,
    cell: ({job}) => number(job.current?.slots) + (job.recommended && job.recommended.slots !== job.current?.slots
      ? ` → ${number(job.recommended.slots)}` : ''),
  },
];
const collator = new Intl.Collator('en', {numeric: true});
const view = {rows: [], matching: [], page: 0};

function jobRow(row) {
  const toggle = pressed => {
    const opening = pressed.getAttribute('aria-expanded') === 'false';
    pressed.setAttribute('aria-expanded', opening);
    if (opening) {
      line.after(el('tr', {class: 'opened'}, el('td', {colspan: COLUMNS.length}, detail(row))));
    } else {
      line.nextSibling.remove();
    }
  };
  const line = el('tr', {},
    el('th', {scope: 'row'}, button({'aria-expanded': 'false'}, toggle, row.job.name)),
    COLUMNS.slice(1).map(column =>
      el('td', {class: column.numeric ? 'number' : column.className ?? 'whole'}, column.cell(row))));
  return line;
}

function showPage(page) {
  const total = view.matching.length;
  const last = Math.max(0, Math.ceil(total / PAGE_SIZE) - 1);
  view.page = Math.max(0, Math.min(last, page));
  const first = view.page * PAGE_SIZE;
  const rows = view.matching.slice(first, first + PAGE_SIZE);
  byId('jobs').tBodies[0].replaceChildren(...rows.map(jobRow));
  byId('count').textContent =
    (last > 0 ? `${number(first + 1)} to ${number(first + rows.length)} of ` : '') + counted(total, 'job');
  // A disabled button would drop the keyboard's focus.
  for (const [id, end] of [['previous', 0], ['next', last]]) {
    byId(id).hidden = last === 0;
    byId(id).setAttribute('aria-disabled', view.page === end);
  }
}

function filter() {
  const words = byId('search').value.toLowerCase().split(/\s+/);
  const severity = byId('severity').value;
  const rule = byId('rule').value;
  const wanted = finding => (!rule || finding.rule === rule) && (!severity || finding.severity === severity);
  view.matching = view.rows.filter(({job, text}) => words.every(word => text.includes(word))
    && (severity === 'none' ? job.findings.length === 0 : (!rule && !severity) || job.findings.some(wanted)));
  byId('chart').querySelectorAll('button').forEach(bar => bar.setAttribute('aria-pressed', bar.value === rule));
  showPage(0);
}

function sortBy(column, heading) {
  const sorted = heading.getAttribute('aria-sort');
  const descending = sorted ? sorted === 'ascending' : Boolean(column.numeric);
  [...heading.parentNode.children].forEach(other => other.removeAttribute('aria-sort'));
  heading.setAttribute('aria-sort', descending ? 'descending' : 'ascending');
  const compare = (one, other) => typeof one === 'string' ? collator.compare(one, other) : one - other;
  view.rows.sort((one, other) => (descending ? -1 : 1) * compare(column.key(one), column.key(other)));
  filter();
}

function showSummary({jobs, jobsByWorstFinding: worst, freed, added, ...rest}) {
  const figure = (title, className, ...value) =>
    el('div', {}, el('dt', {}, title), el('dd', {class: className}, value));
  const usage = amount => [counted(amount.cores, 'core'), el('small', {}, `${size(amount.memoryMiB)} of memory`)];
  byId('figures').append(
    figure('Jobs', '', number(jobs)),
    figure('With errors', 'error', number(worst.error)),
    figure('With warnings', 'warning', number(worst.warning)),
    figure('With neither', jobs > 0 && !rest.jobsSizeUnknown ? 'good' : '', number(jobs - worst.error - worst.warning)),
    figure('Corrections free', '', ...usage(freed)),
    figure('Corrections add', '', ...usage(added)));
  const unchecked = data.jobs.filter(entry => !entry.job.fitChecked).length;
  byId('remarks').textContent = plain([
    rest.jobsSizeUnknown && `The size of ${counted(rest.jobsSizeUnknown, 'job')} is unknown.`,
    rest.jobsNotMeasured && `Cores and memory leave out ${counted(rest.jobsNotMeasured, 'job')}.`,
    unchecked && `Fit was not checked for ${counted(unchecked, 'job')}.`,
    rest.accepted && `The baseline accepts ${counted(rest.accepted, 'more finding')}.`,
    rest.notRead.length > 0 && `Not read: ${rest.notRead.map(each => `${each.file}:${each.line}`).join(', ')}.`,
    rest.filesPassedOver && `Passed over ${counted(rest.filesPassedOver, 'file')} with no job.`,
  ].filter(Boolean).join(' '));
}

function showChart(counts) {
  const most = Math.max(...counts.map(count => count.findings));
  const choose = pressed => {
    byId('rule').value = byId('rule').value === pressed.value ? '' : pressed.value;
    filter();
  };
  byId('chart').append(...counts.map(({rule, severity, findings}) => button(
    {value: rule, title: `${severity}: ${ruleSummaries.get(rule) ?? rule}`}, choose,
    el('span', {}, rule), span(`bar ${severity}`, findings / most), el('span', {class: 'number'}, number(findings)))));
  if (counts.length === 0) {
    byId('chart').append(data.jobs.length > 0 ? 'No findings.' : 'No job was checked.');
  }
  byId('rule').append(...[...new Set(counts.map(count => count.rule))].sort().map(rule => el('option', {}, rule)));
}

function showProblems(problems) {
  const box = byId('problems');
  box.hidden = problems.length === 0;
  box.open = problems.length <= PAGE_SIZE;
  box.firstChild.textContent = `Not audited: ${counted(problems.length, 'problem')}`;
  problems.forEach(problem => box.lastChild.append(el('li', {}, el('code', {}, place(problem)), ' ', problem.message)));
}

function showFleet() {
  byId('subject').textContent = 'audit';
  showSummary(data.summary);
  showChart(data.summary.rules);
  showProblems(data.problems);
  view.rows = data.jobs.map(entry => {
    const {job} = entry;
    const labels = Object.entries(job.labels).map(pair => pair.join('='));
    return {
      ...entry,
      text: [job.name, job.file, ...labels].join(' ').toLowerCase(),
      counts: {error: tally(job, 'error'), warning: tally(job, 'warning'), info: tally(job, 'info')},
    };
  }).sort(({counts: one}, {counts: other}) =>
    other.error - one.error || other.warning - one.warning || other.info - one.info);
  byId('jobs').tHead.rows[0].append(...COLUMNS.map(column =>
    el('th', {scope: 'col', class: column.numeric ? 'number' : ''},
      button({}, pressed => sortBy(column, pressed.parentNode), column.title))));
  byId('search').addEventListener('input', filter);
  ['severity', 'rule'].forEach(id => byId(id).addEventListener('change', filter));
  byId('previous').addEventListener('click', () => showPage(view.page - 1));
  byId('next').addEventListener('click', () => showPage(view.page + 1));
  filter();
  byId('overview').hidden = byId('fleet').hidden = false;
}

function showSingle(entry) {
  const {name, current, recommended, changes} = entry.job;
  byId('subject').textContent = plain(name);
  byId('single').append(
    el('h2', {}, shape(current), changes.length > 0 ? ` → ${shape(recommended)}` : null), detail(entry));
  byId('single').hidden = false;
}

const leftOut = data.problems.length + data.summary.notRead.length + data.summary.accepted;
if (data.jobs.length === 1 && leftOut === 0) {
  showSingle(data.jobs[0]);
} else {
  showFleet();
}
