// A family's next game night, once or weekly, as it is stored and as members are shown it.

export const NIGHT_LIMITS = { hours: 4, weeksShown: 4, skipsKept: 200, textLength: 100 } as const;

/** What a member sets. */
export interface NightPlan {
  readonly title: string;
  /** May be empty. */
  readonly place: string;
  /** The first night by the clocks of `timeZone`, such as `2027-03-05T19:30`. Later weeks keep that time of day. */
  readonly start: string;
  readonly timeZone: string;
  readonly weekly: boolean;
}

/** One occurrence is named by its date in the plan's time zone. */
export interface StoredNight extends NightPlan {
  /** It is kept, so that calendars learn of the cancellation. */
  cancelled: boolean;
  /** The dates that are called off. */
  skipped: string[];
  /** By date, and then by member: whether they are coming. */
  replies: Record<string, Record<string, boolean>>;
  /** Rises with each change that a calendar shows. */
  sequence: number;
  changedAt: number;
}

export interface Occurrence {
  readonly date: string;
  readonly at: number;
  readonly skipped: boolean;
  /** Members' ids. */
  readonly coming: readonly string[];
  readonly notComing: readonly string[];
}

export interface GameNight extends NightPlan {
  /** The soonest first, and never none. A night stays here until it has ended. */
  readonly next: readonly Occurrence[];
  /** The path of the calendar feed, relative to the page. It opens nothing else. */
  readonly calendar: string;
}

export const calendarPath = (secret: string): string => `api/calendars/${secret}/game-night.ics`;
