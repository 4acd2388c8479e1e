let listener: ((urgent: boolean) => void) | undefined;

/** Something new is known. It is `urgent` if it must get out even if the thread is killed in the next moment. */
export function changed(urgent: boolean = false): void {
  listener?.(urgent);
}

export function onChange(next: (urgent: boolean) => void): void {
  listener = next;
}
