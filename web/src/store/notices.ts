// Messages that stay above the board until they are dismissed.

import { signal } from "@preact/signals";

export interface Notice {
  /** A new notice replaces the one with its topic. */
  topic: string;
  text: string;
  /** The library's own words, whose layout matters. */
  detail?: string | undefined;
  isProblem?: boolean;
  actions?: { label: string; run: () => void }[];
}

export const notices = signal<readonly Notice[]>([]);

export function dismiss(topic: string): void {
  notices.value = notices.peek().filter((notice) => notice.topic !== topic);
}

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ topic }) => topic !== notice.topic), notice];
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : `${error}`);

export function complain(text: string, error: unknown, topic = text): void {
  notify({ topic, text, detail: messageOf(error), isProblem: true });
}
