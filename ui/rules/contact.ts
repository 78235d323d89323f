export const SUBJECTS = ["Review", "Ask the Expert"] as const;
export type Subject = (typeof SUBJECTS)[number];

export function knownSubject(subject: string | undefined): Subject | null {
  return SUBJECTS.find((known) => known === subject) ?? null;
}
