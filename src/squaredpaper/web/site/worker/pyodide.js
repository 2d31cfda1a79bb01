// Fetching and starting Pyodide. Its large files are gzipped beforehand and given their types here,
// so a file server needs to know nothing about them.

/** @typedef {import("./main.js").Site} Site @typedef {(progress: number) => void} OnProgress */

const PACKAGES = "/lib/python3.14/site-packages";
const LIBRARIES = "/lib/libraries.zip";

export class NotFetched extends Error {}

/** @param {Site} site @param {OnProgress} onProgress */
export async function startPyodide(site, onProgress) {
  const [wasm, standard, app] = download(site, ["wasm", "start", "app"], onProgress);
  const compiling = WebAssembly.compileStreaming(wasm).catch((error) => {
    if (error instanceof WebAssembly.CompileError) throw error;
    return notFetched();
  });
  /** @param {string} name */
  const script = (name) => import(site.folder + site.build.python[name].path).catch(notFetched);
  const [{ loadPyodide }, runtime, module, standardFile, appFile] = await Promise.all([
    script("loader"),
    script("runtime"),
    compiling,
    whole(standard),
    whole(app),
  ]);
  // The loader would fetch these two itself, and would hang if the first could not be compiled.
  const { fetch } = globalThis;
  globalThis.fetch = async () => new Response(standardFile);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const pyodide = await loadPyodide({
    indexURL: site.folder,
    createPyodideModule: runtime.default,
    lockFileContents: { info: site.build.pyodide, packages: {} },
  });
  globalThis.fetch = fetch;
  unzip(pyodide, appFile);
  return pyodide;
}

/** @param {any} pyodide @param {Site} site @param {OnProgress} onProgress */
export async function fetchLibraries(pyodide, site, onProgress) {
  const files = await Promise.all(download(site, ["printing", "libraries"], onProgress).map(whole));
  unzip(pyodide, files[0]);
  pyodide.FS.writeFile(LIBRARIES, new Uint8Array(files[1]), { canOwn: true });
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

/** @param {Site} site @param {string[]} names @param {OnProgress} onProgress */
function download({ build, folder }, names, onProgress) {
  const files = names.map((name) => build.python[name]);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let [received, tenths] = [0, 0];
  onProgress(0);
  /** @type {TransformerTransformCallback<Uint8Array, BufferSource>} */
  const transform = (chunk, onward) => {
    received += chunk.length;
    const before = tenths;
    tenths = Math.floor((10 * received) / total);
    if (tenths > before) onProgress(tenths / 10);
    onward.enqueue(/** @type {Uint8Array<ArrayBuffer>} */ (chunk));
  };
  /** @param {string} address */
  async function inflated(address) {
    // A worker that began before the service worker is not served by it in every browser.
    const kept = await globalThis.caches?.match(address).catch(() => null);
    const { body } = kept ?? (await fetch(address));
    const counted = body?.pipeThrough(new TransformStream({ transform }));
    // Only the compiler looks at the type.
    const headers = { "Content-Type": "application/wasm" };
    return new Response(counted?.pipeThrough(new DecompressionStream("gzip")), { headers });
  }
  return files.map(({ path }) => inflated(folder + path));
}

/** @param {Promise<Response>} coming */
function whole(coming) {
  return coming.then((response) => response.arrayBuffer()).catch(notFetched);
}

/**
 * Unpacks an archive of site/packing.py, which is not compressed. Python would take far longer.
 * @param {any} pyodide
 * @param {ArrayBuffer} archive
 */
function unzip({ FS }, archive) {
  const header = new DataView(archive);
  for (let at = 0; header.getUint32(at, true) === 0x04034b50; ) {
    const [size, nameSize] = [header.getUint32(at + 22, true), header.getUint16(at + 26, true)];
    const name = new TextDecoder().decode(new Uint8Array(archive, at + 30, nameSize));
    const path = `${PACKAGES}/${name}`;
    at += 30 + nameSize + header.getUint16(at + 28, true);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(archive, at, size), { canOwn: true });
    at += size;
  }
}

/** @returns {never} */
function notFetched() {
  throw new NotFetched();
}
