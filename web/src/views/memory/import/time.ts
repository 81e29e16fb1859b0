const yearFirst = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?)?$/i;

/** Reads a time that can mean only one thing, in UTC unless it names an offset, and writes it as the server does. */
export function readTime(text: string): string {
  if (/^(\d{9,10}|\d{12,13})$/.test(text)) return write(new Date(Number(text) * (text.length > 10 ? 1 : 1000)));
  const [, year, month, day, hour, minute, second, fraction = "", offset = "+00", offsetMinutes = "00"] = yearFirst.exec(text) ?? [];
  const [date, clock] = [`${year}-${pad(month)}-${pad(day)}`, `${pad(hour)}:${pad(minute)}:${pad(second)}`];
  const time = new Date(`${date}T${clock}${offset}:${offsetMinutes}`);
  // A browser reads 30 February as a day in March.
  if (Number.isNaN(time.getTime()) || !new Date(date).toISOString().startsWith(date)) {
    throw new Error(`"${text}" is not a date such as 2030-01-31 or 2030-01-31T09:00:00Z. \`roost memory import\` reads more forms`);
  }
  return write(time, fraction);
}

const pad = (digits = "0") => digits.padStart(2, "0");

function write(time: Date, fraction = time.toISOString().slice(19, 23)): string {
  return `${time.toISOString().slice(0, 19)}${fraction.replace(/\.?0*$/, "")}Z`;
}
