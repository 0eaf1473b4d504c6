// A page reports on its console, which can be read in both browsers: see support/browsers.js.
globalThis.report = async (task) => {
  const outcome = await task().catch((error) => ({ error: error.message }));
  console.log(`report:${encodeURIComponent(JSON.stringify(outcome))}`);
};

globalThis.firstMessage = (worker) =>
  new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  });
