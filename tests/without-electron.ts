// Unit tests run on plain Node, where importing Electron's package would start its download. Given an absolute
// folder, electron-store needs nothing from it.
export default {}
