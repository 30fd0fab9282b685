// A review's analysis goes on by itself. Any press takes over from it, and it then starts again.

function analyseMore() {
  if (htmxApi && !pending && steps.length === 0) find("#analyse-more")?.click();
}

onHtmx("finally:request", ({ response }) => setTimeout(analyseMore, response?.status === 200 ? 0 : PATIENCE_MS));
analyseMore();
