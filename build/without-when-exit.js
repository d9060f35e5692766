// Stands in for when-exit, with which electron-store's writer answers SIGTERM, SIGINT and SIGHUP by killing the
// process before the last save. It would only tidy up after asynchronous writes, and the store makes none.
export default function whenExit() {}
