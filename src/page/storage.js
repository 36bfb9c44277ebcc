// Keeps the player's folder in IndexedDB, a record for each file.
//
// One tab at a time has it. Each opens the database at a version one higher than the last, which
// the browser allows only once the tab before has stored its changes and closed.

const DATABASE = 'stepwell';
const FILES = 'files';
const HOME = '/home/web_user/';
// These are made again as they are needed, and know files by numbers that last only for one visit.
const CACHES = `${HOME}.local/share/stepwell/index/`;

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function currentVersion() {
  const database = await outcome(indexedDB.open(DATABASE));
  database.close();
  return database.version;
}

async function takeDatabase(onWait) {
  for (;;) {
    const request = indexedDB.open(DATABASE, (await currentVersion()) + 1);
    let raised = false;
    request.onblocked = onWait;
    request.onupgradeneeded = () => {
      raised = true;
      if (request.result.objectStoreNames.length === 0) {
        request.result.createObjectStore(FILES, {keyPath: 'path'});
      }
    };
    // Either way round, another tab has raised it in the same moment.
    try {
      const database = await outcome(request);
      if (raised) return database;
      database.close();
    } catch (error) {
      // Raising it takes room, but the other tabs have closed by now all the same.
      if (error.name === 'QuotaExceededError') return outcome(indexedDB.open(DATABASE));
      if (error.name !== 'VersionError') throw error;
    }
  }
}

function explain(error) {
  return error?.name === 'QuotaExceededError'
    ? "this browser's storage is full"
    : 'this browser refuses to store anything for the page';
}

export class Storage {
  // Why changes are not being stored, or empty.
  problem = '';
  #database = null;
  #closedVersion = 0;
  #files = null;
  #changed = new Set();
  #unconfirmed = new Set();
  #listener;

  // The listener has onWait, onProblem and onTaken. The last may still change files.
  constructor(listener) {
    this.#listener = listener;
  }

  // Fills Emscripten's file system. If that is refused the game still plays, and keeps nothing.
  async open(files) {
    this.#files = files;
    try {
      const database = await this.#connect();
      const records = await outcome(database.transaction(FILES).objectStore(FILES).getAll());
      for (const {path, bytes, changedAt} of records) {
        files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        files.writeFile(path, bytes);
        files.utime(path, changedAt, changedAt);
      }
      this.#database = database;
    } catch (error) {
      this.#report(explain(error));
    }
  }

  noteChange(path) {
    if (path.startsWith(HOME) && !path.startsWith(CACHES)) this.#changed.add(path);
  }

  // The saves that would be lost with the page.
  unstoredSaves() {
    return this.problem ? this.#unstored().filter(
      (path) => path.endsWith('.save') && this.#files.analyzePath(path).exists) : [];
  }

  // All or nothing, and under way before it returns, since the page may be closing. What has failed
  // is tried again with the next change.
  flush() {
    if (this.#changed.size === 0) return;
    if (this.#closedVersion) this.#reconnect();
    if (!this.#database) return;
    const paths = this.#unstored();
    this.#changed.clear();
    const doubt = () => paths.forEach((path) => this.#unconfirmed.add(path));
    doubt();
    const fail = (error) => {
      doubt(); // An earlier transaction may have confirmed older contents meanwhile.
      this.#report(explain(error));
    };
    let transaction;
    try {
      transaction = this.#database.transaction(FILES, 'readwrite', {durability: 'strict'});
      paths.forEach((path) => this.#store(transaction.objectStore(FILES), path));
      transaction.onabort = () => fail(transaction.error);
      transaction.oncomplete = () => {
        paths.forEach((path) => this.#unconfirmed.delete(path));
        if (this.#unconfirmed.size === 0) this.#report('');
      };
      transaction.commit();
    } catch (error) {
      transaction?.abort();
      fail(error);
    }
  }

  #unstored() {
    return [...new Set([...this.#unconfirmed, ...this.#changed])];
  }

  async #connect() {
    const database = await takeDatabase(this.#listener.onWait);
    database.onversionchange = () => {
      this.#listener.onTaken();
      this.flush();
      this.#database = null;
      database.close();
    };
    // As when the site's data is cleared, during which it cannot be opened again.
    database.onclose = () => {
      this.#database = null;
      this.#closedVersion = database.version;
      this.#report('this browser has closed its storage');
    };
    return database;
  }

  async #reconnect() {
    const version = this.#closedVersion;
    this.#closedVersion = 0;
    try {
      if (await currentVersion() > version) {
        this.#listener.onTaken();
        return;
      }
      this.#database = await this.#connect();
      this.flush();
    } catch {
      this.#closedVersion = version;
    }
  }

  #store(records, path) {
    const files = this.#files;
    if (files.analyzePath(path).exists) {
      records.put({path, bytes: files.readFile(path), changedAt: files.stat(path).mtime.getTime()});
    } else {
      records.delete(path);
    }
  }

  #report(problem) {
    if (problem === this.problem) return;
    this.problem = problem;
    this.#listener.onProblem(problem);
  }
}
