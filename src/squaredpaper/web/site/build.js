// What the site's builder wrote into index.html, and what follows from where the site stands.

/** @type {import("../lib/types.js").SiteBuild} */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "");

export const folder = new URL(".", location.href);

/** Sites may share an origin, so all that this one stores goes by its folder. */
export const siteName = `squaredpaper ${folder.pathname}`;
