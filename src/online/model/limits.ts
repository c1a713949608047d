/** Every limit of a room and of its server. docs/hosting.md lists those that a host can meet. */
export const LIMITS = {
  // The server enforces these.
  /** One message on a socket. The longest line of chat fits. */
  messageBytes: 4096,
  /** The body of a request to host or to join. */
  requestBytes: 2048,
  /** From one connection. Four of them stay under what a replay holds. */
  messagesInASecond: 60,
  roomsForAnAddress: 10,
  roomsInAProcess: 200,
  /** From one address. */
  wrongCodesInAMinute: 10,
  /** To host, join or come back, from one address. */
  requestsInAMinute: 600,
  /** A page and a room each take this much silence for a drop. */
  silentSeconds: 4,

  // The room enforces these. Letters are counted as a reader would count them.
  nameLetters: 10,
  chatLetters: 120,
  /** From one member. A request for the replay counts as a line. */
  chatLinesInTenSeconds: 10,
  /** How many lines a new connection is sent. */
  chatLinesKept: 50,
  /** Players and watchers together. */
  members: 12,
  /** How long a place is kept for someone who is cut off. */
  keptSeconds: 60,
  /** A room closes when nobody has done anything in it for this long. */
  idleMinutes: 15,
  /** A match that reaches either of these ends with no winner. */
  matchMinutes: 60,
  matchEvents: 50_000,
  /** With more of a seat's events waiting for their tick, the oldest is applied early. */
  waitingEvents: 64,
} as const;
