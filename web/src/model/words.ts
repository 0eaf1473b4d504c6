export const numeral = (count: number): string => count.toLocaleString("en");

/** The page's only extra houses are the windows of windoku. */
export const withWindows = (message: string): string => message.replace(/^Extra house/, "Window");

export const counted = (count: number, noun: string): string =>
  `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;
