// Messages that lie over the foot of the page. A problem stays until it is dismissed.

import { signal } from "@preact/signals";

export interface Notice {
  /** A new notice replaces the one with its topic. */
  topic: string;
  text: string;
  /** The library's own words, whose layout matters. */
  detail?: string | undefined;
  isProblem?: boolean;
  /** `name` tells an action from a button elsewhere with the same label. */
  actions?: { label: string; name?: string; run: () => void }[];
}

export const notices = signal<readonly Notice[]>([]);

function keepOnly(stays: (notice: Notice) => unknown): void {
  if (!notices.peek().every(stays)) notices.value = notices.peek().filter(stays);
}

export const dismiss = (topic: string) => keepOnly((notice) => notice.topic !== topic);

/** The user has gone on with their work. */
export const dismissNews = () => keepOnly((notice) => notice.isProblem);

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ topic }) => topic !== notice.topic), notice];
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : `${error}`);

export function complain(text: string, error: unknown, topic = text): void {
  notify({ topic, text, detail: messageOf(error), isProblem: true });
}
