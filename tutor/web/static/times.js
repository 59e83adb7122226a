// Dates in the reader's time zone. Loading this module rewrites every <time> that is on the page.

const FORMAT = new Intl.DateTimeFormat("ko", { dateStyle: "long", timeStyle: "short" });

export const formatTime = (iso) => FORMAT.format(new Date(iso));

for (const time of document.querySelectorAll("time[datetime]")) time.textContent = formatTime(time.dateTime);
