// Tabs take turns with the storage. A tab plays only in its turn, and saves before it lets another have it.

/** Held for the length of a turn. */
const TURN = "tricade/turn";
/** A tab that wants a turn steals this, which tells the tab that had it. */
const BELL = "tricade/bell";
/** With the number of a turn that has just ended after it. */
const ENDED = "tricade/ended/";
/** The storage's key for the number of the last turn that has ended. */
const COUNTER = "tricade/games.lock";
/** How long a tab waits for one that hangs. */
const PATIENCE_MILLIS = 3000;

export class Turn {
  isHeld = false;
  /** Whether another tab has asked for it, or taken it. */
  isWanted = false;
  /** Ends the turn that is held or asked for. */
  private locks = new AbortController();
  /** Ends the lock that tells the next tab of the last turn. */
  private notice?: AbortController;
  private number = 0;

  /** `onWanted` should save, and then call `end`. */
  onWanted = (): void => {};

  /** Resolves once this tab has the turn, and sees all that earlier turns have stored. */
  async begin(): Promise<void> {
    this.isWanted = false;
    const { signal } = (this.locks = new AbortController());
    // A page on a server without HTTPS has no locks. Its saves are merged all the same.
    if (navigator.locks) {
      await this.hold(BELL, { steal: true }, signal).catch(() => {});
      await this.hold(TURN, { signal: AbortSignal.timeout(PATIENCE_MILLIS) }, signal)
        .catch(() => this.hold(TURN, { steal: true }, signal))
        .then(() => this.awaitStorage())
        .catch(() => {});
    }
    this.isHeld = true;
  }

  /** A page that `isLeaving` may hold no lock, or the browser would not keep it for the Back button. */
  end(isLeaving = false): void {
    const [wasHeld, turn] = [this.isHeld, this.locks];
    this.isHeld = false;
    if (isLeaving) this.notice?.abort();
    if (!wasHeld || isLeaving || !navigator.locks) return turn.abort();
    this.number = Math.max(this.number, storedNumber()) + 1;
    const notice = (this.notice = new AbortController());
    aborted(AbortSignal.timeout(PATIENCE_MILLIS)).then(() => notice.abort());
    const tell = async () => {
      localStorage.setItem(COUNTER, `${this.number}`);
      await this.hold(ENDED + this.number, { mode: "shared" }, notice.signal);
    };
    tell().catch(() => {}).finally(() => turn.abort());
  }

  /** Resolves when the lock is granted. It is then held `until` that signal, or until it is stolen. */
  private hold(name: string, options: LockOptions, until: AbortSignal): Promise<void> {
    return new Promise((granted, refused) => {
      let isGranted = false;
      const keep = () => ((isGranted = true), granted(), aborted(until));
      navigator.locks.request(name, options, keep).catch((failure) => {
        if (!isGranted) return refused(failure);
        if (until.aborted) return;
        this.isWanted = true;
        if (this.isHeld) this.onWanted();
      });
    });
  }

  /** A lock can reach this tab before what its last holder has stored, since each tab has a copy of the storage. */
  private async awaitStorage(): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    const ended = held.filter(({ name }) => name?.startsWith(ENDED));
    this.number = Math.max(0, ...ended.map(({ name = "" }) => Number(name.slice(ENDED.length))));
    const arrived = new AbortController();
    const check = () => storedNumber() >= this.number && arrived.abort();
    addEventListener("storage", check, { signal: arrived.signal });
    check();
    await Promise.race([aborted(arrived.signal), aborted(AbortSignal.timeout(PATIENCE_MILLIS))]);
    arrived.abort();
  }
}

function aborted(signal: AbortSignal): Promise<void> {
  return new Promise((done) => (signal.aborted ? done() : signal.addEventListener("abort", () => done())));
}

function storedNumber(): number {
  try {
    return Number(localStorage.getItem(COUNTER)) || 0;
  } catch {
    return 0;
  }
}
