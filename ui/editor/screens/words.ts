/** "1 change", "2 changes". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "4 March 2027", from `2027-03-04`. */
export function longDate(date: string): string {
  const day = new Date(date);
  return Number.isNaN(day.getTime()) ? date : day.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}
