/**
 * How much of a soak to run: `short` under `npm test`, and `long` under `npm run test:full` or with `SOAK=long`.
 * It works in Node and in a page, whose bundle has the variables written in.
 */
export const soak = <T>(short: T, long: T): T => (process.env.SOAK === 'long' ? long : short);

/** The same, for a soak in a page whose long form takes minutes in Firefox and WebKit. They run its short form. */
export const heavySoak = <T>(short: T, long: T): T => (process.env.SPEC_ENGINE ? short : soak(short, long));
