// The code that joins a game or a class.

/**
 * In groups, so that a child can keep their place. It takes a half-typed code too.
 * @param {string} code
 */
export function spaced(code) {
  return code.replace(/^(\d{3})(\d{1,3})(\d*)$/, "$1 $2 $3").trim();
}
