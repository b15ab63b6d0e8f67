// A moment's fields, and C's strftime for them in the "C" locale.

/** As `os.date("*t")` gives them, and the zone. */
export interface Moment {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  readonly hour: number;
  readonly min: number;
  readonly sec: number;
  /** From 1, which is Sunday. */
  readonly wday: number;
  readonly yday: number;
  readonly minutesEast: number;
  zone(): string;
}

const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(" ");

const padded = (value: number, width = 2, fill = "0") => String(value).padStart(width, fill);
const modulo = (value: number, by: number) => ((value % by) + by) % by;
const daysIn = (year: number) => (year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 366 : 365);
const sinceMonday = ({ wday }: Moment) => (wday + 5) % 7;

/** A week belongs to the year of its Thursday. */
function isoWeekOf(moment: Moment): { year: number; week: number } {
  const { year, yday } = moment;
  const thursday = yday - sinceMonday(moment) + 3;
  if (thursday < 1) return { year: year - 1, week: Math.ceil((thursday + daysIn(year - 1)) / 7) };
  return thursday > daysIn(year) ? { year: year + 1, week: 1 } : { year, week: Math.ceil(thursday / 7) };
}

/** A text stands for the conversions in it. */
const CONVERSIONS: Readonly<Record<string, string | ((moment: Moment) => string | number)>> = {
  a: ({ wday }) => DAYS[wday - 1].slice(0, 3),
  A: ({ wday }) => DAYS[wday - 1],
  b: ({ month }) => MONTHS[month - 1].slice(0, 3),
  B: ({ month }) => MONTHS[month - 1],
  c: "%a %b %e %T %Y",
  C: ({ year }) => Math.floor(year / 100),
  d: ({ day }) => padded(day),
  D: "%m/%d/%y",
  e: ({ day }) => padded(day, 2, " "),
  F: "%Y-%m-%d",
  g: (moment) => padded(modulo(isoWeekOf(moment).year, 100)),
  G: (moment) => isoWeekOf(moment).year,
  h: "%b",
  H: ({ hour }) => padded(hour),
  I: ({ hour }) => padded(hour % 12 || 12),
  j: ({ yday }) => padded(yday, 3),
  m: ({ month }) => padded(month),
  M: ({ min }) => padded(min),
  n: "\n",
  p: ({ hour }) => (hour < 12 ? "AM" : "PM"),
  r: "%I:%M:%S %p",
  R: "%H:%M",
  S: ({ sec }) => padded(sec),
  t: "\t",
  T: "%H:%M:%S",
  u: (moment) => sinceMonday(moment) + 1,
  U: ({ yday, wday }) => padded(Math.floor((yday + 7 - wday) / 7)),
  V: (moment) => padded(isoWeekOf(moment).week),
  w: ({ wday }) => wday - 1,
  W: (moment) => padded(Math.floor((moment.yday + 6 - sinceMonday(moment)) / 7)),
  x: "%D",
  X: "%T",
  y: ({ year }) => padded(modulo(year, 100)),
  Y: ({ year }) => year,
  z: ({ minutesEast }) => {
    const minutes = Math.floor(Math.abs(minutesEast));
    return (minutesEast < 0 ? "-" : "+") + padded(Math.floor(minutes / 60)) + padded(minutes % 60);
  },
  Z: (moment) => moment.zone(),
  "%": () => "%",
};

/** `refuse` gets the rest of the format, from a conversion that C99 lacks. */
export function strftime(format: string, moment: Moment, refuse: (rest: string) => never): string {
  // E and O ask for a locale's other numerals, and this one has none.
  return format.replace(/%(?:E(?=[cCxXyY])|O(?=[deHImMSuUVwWy]))?(.?)/gs, (_, letter: string, position: number) => {
    const conversion = CONVERSIONS[letter] ?? refuse(format.slice(position));
    return typeof conversion === "string" ? strftime(conversion, moment, refuse) : String(conversion(moment));
  });
}
