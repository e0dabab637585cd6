// Bar charts in the page's colours, and the health page's chart of credits.
"use strict";

DCI.barChart = (canvas, labels, series, { horizontal = false, unit }) => {
  const LABEL_MAX = canvas.parentNode.clientWidth < 500 ? 14 : 32;
  const shortened = (label) => (label.length > LABEL_MAX ? `${label.slice(0, LABEL_MAX - 1)}…` : label);
  const colours = ["bar", "project", "blue"].map(colour);
  Chart.getChart(canvas)?.destroy();
  Object.assign(Chart.defaults, { color: colour("muted"), borderColor: colour("line") });
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;

  const names = { stacked: true, grid: { display: false }, ticks: { autoSkip: !horizontal, maxRotation: 0, callback: (at) => shortened(labels[at]) } };
  const amounts = { stacked: true, border: { display: false }, ticks: { maxTicksLimit: 7, maxRotation: 0 }, title: { display: true, text: unit } };
  const datasets = Object.entries(series).map(([label, data], at) => ({
    label, data, backgroundColor: colours[at % colours.length], borderRadius: 3, maxBarThickness: 22,
  }));
  new Chart(canvas, {
    type: "bar",
    data: { labels, datasets },
    options: {
      locale: "en",
      animation: false,
      maintainAspectRatio: false,
      indexAxis: horizontal ? "y" : "x",
      scales: horizontal ? { x: amounts, y: names } : { x: names, y: amounts },
      plugins: { legend: { display: !horizontal, align: "end", labels: { boxWidth: 12 } } },
    },
  });
};

DCI.pages.health = () => {
  const { days, spent, total } = DCI.data.credits;
  if (total) DCI.barChart($("#credits-chart"), days, spent, { unit: "Credits" });
};
