export const whole = (value: number): string => Math.round(value).toLocaleString("en-GB");
export const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
export const ratio = (a: number, b: number): string => `${(a / b).toFixed(2)}x`;
export const report = (work: string, result: string): void => console.log(`| ${work} | ${result} |`);
