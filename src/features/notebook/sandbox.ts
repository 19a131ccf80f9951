import type { Connect } from './output.ts';

/**
 * The frame has an origin of its own, so neither the page nor the site's storage is in its reach. Its policy,
 * which the worker inherits, allows no request. Cells run only in the worker, which cannot navigate either.
 */
const frameSource = `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:">
<script>
  onmessage = ({ data, source, ports: [cells, pulse] }) => {
    if (source !== parent) return;
    const boot = ['(() => {', data, ';onmessage = (event) => kernel.serve(event.ports[0]); })()'];
    new Worker(URL.createObjectURL(new Blob(boot, { type: 'text/javascript' }))).postMessage(0, [cells]);
    pulse.onmessage = () => pulse.postMessage(0);
  };
</script>`;

/** A frame that runs out of memory ends without a word, so it is asked each second whether it is there. */
const mostUnanswered = 5;

export const sandbox: Connect = (receive, lose) => {
  const [cells, pulse] = [new MessageChannel(), new MessageChannel()];
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: frameSource });
  frame.setAttribute('sandbox', 'allow-scripts');
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  document.body.append(frame);

  let unanswered = 0;
  let timer: ReturnType<typeof setInterval> | undefined;
  cells.port1.onmessage = ({ data }) => receive(data);
  pulse.port1.onmessage = () => {
    unanswered = 0;
  };
  Promise.all([import('virtual:kernel'), loaded]).then(
    ([kernel]) => {
      if (!frame.isConnected) return;
      frame.contentWindow?.postMessage(kernel.default, '*', [cells.port2, pulse.port2]);
      timer = setInterval(() => (++unanswered > mostUnanswered ? lose('died') : pulse.port1.postMessage(0)), 1000);
    },
    () => frame.isConnected && lose('unloaded'),
  );

  return {
    send: (request) => cells.port1.postMessage(request),
    close() {
      clearInterval(timer);
      cells.port1.onmessage = null;
      cells.port1.close();
      pulse.port1.close();
      frame.remove();
    },
  };
};
