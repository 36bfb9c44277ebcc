// The C functions that are written in JavaScript. Each passes the call on to Module.page, which
// src/page/main.js makes.
mergeInto(LibraryManager.library, {
  page_wake: function () {
    Module['page'].wake();
  },
  page_note_change: function (path) {
    Module['page'].noteChange(UTF8ToString(path));
  },
  page_storage_problem: function (text, size) {
    const problem = Module['page'].storageProblem();
    if (problem) stringToUTF8(problem, text, size);
    return Boolean(problem);
  },
  host_send_file__deps: ['$FS'],
  host_send_file: function (path, name) {
    const file = UTF8ToString(path);
    const exists = FS.analyzePath(file).exists;
    if (exists) Module['page'].sendFile(FS.readFile(file), UTF8ToString(name));
    return exists;
  },
  host_ask_for_file: function () {
    Module['page'].askForFile();
  },
  host_copy: function (text) {
    Module['page'].copy(UTF8ToString(text));
  },
  host_paste__deps: ['malloc'],
  host_paste: function () {
    return allocateUTF8(Module['page'].paste());
  },
  host_copy_link: function (fields) {
    Module['page'].copyLink(UTF8ToString(fields));
  },
  host_set_fullscreen: function (fullscreen) {
    Module['page'].setFullscreen(Boolean(fullscreen));
  },
  host_is_fullscreen: function () {
    return Module['page'].isFullscreen();
  },
});
